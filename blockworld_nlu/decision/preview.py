"""What a text would get, while it is still being typed."""

from copy import copy

from blockworld_nlu.decision.answer import Answer, Status
from blockworld_nlu.decision.conversation import Conversation
from blockworld_nlu.decision.replies import Reply, as_reply
from blockworld_nlu.reasons import Reason
from blockworld_nlu.world.state import World

STOPPING = Answer(Status.OK, Reason.NONE, "Stop, and drop every waiting command.", 1.0)


def preview(conversation: Conversation, text: str, world: World) -> Answer:
    """The conversation's next answer, with its explanation. The conversation stays as it is."""
    if as_reply(text) is Reply.STOP:
        return STOPPING
    # A shallow copy will do, since only `note_moves` changes the history that both share.
    trial = copy(conversation)
    trial.interpreter = copy(conversation.interpreter)
    trial.interpreter.explains = True
    return trial.answer(text, world)
