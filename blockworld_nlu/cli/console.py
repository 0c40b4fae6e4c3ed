"""`blockworld console`: the browser console on a world file or a corpus, with no robot."""

import argparse
import asyncio
import signal
from pathlib import Path

from blockworld_nlu import defaults
from blockworld_nlu.cli import options
from blockworld_nlu.console.address import DEFAULT_HOST, DEFAULT_PORT, Address, listen
from blockworld_nlu.console.sandbox import Sandbox
from blockworld_nlu.console.server import serving
from blockworld_nlu.console.teaching import DEFAULT_EXAMPLES
from blockworld_nlu.console.world_file import WorldFile
from blockworld_nlu.paths import DEMO_WORLD
from blockworld_nlu.world.files import load_world


def declare(parser: argparse.ArgumentParser) -> None:
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--world", type=Path, metavar="FILE", help="a YAML or JSON world (default: the demo's)"
    )
    source.add_argument("--corpus", choices=defaults.CORPORA, help="browse this corpus")
    parser.add_argument(
        "--split", choices=("train", "dev", "test"), default="dev", help="of it (default: dev)"
    )
    options.add_data(parser)
    parser.add_argument(
        "--examples",
        type=Path,
        default=DEFAULT_EXAMPLES,
        metavar="FILE",
        help="where taught examples are appended (default: %(default)s)",
    )
    parser.add_argument(
        "--host", default=DEFAULT_HOST, help="any but loopback needs a token (default: %(default)s)"
    )
    parser.add_argument(
        "--port",
        type=options.count,
        metavar="N",
        help=f"0 for any free one (default: {DEFAULT_PORT}, or any if that is busy)",
    )
    options.add_model(parser)


def run(arguments: argparse.Namespace) -> int:
    sandbox = _open_sandbox(arguments)
    port = DEFAULT_PORT if arguments.port is None else arguments.port
    address = listen(arguments.host, port, or_any_port=arguments.port is None)
    asyncio.run(_serve(sandbox, address, arguments.examples))
    return 0


def _open_sandbox(arguments: argparse.Namespace) -> Sandbox:
    if arguments.corpus:
        # Only now: serving must not load training code.
        from blockworld_nlu.console.corpus import CorpusSandbox
        from blockworld_nlu.training.corpora.catalogue import read_corpus

        examples = read_corpus(arguments.data, arguments.corpus, arguments.split)
        title = f"{arguments.corpus}, {arguments.split}"
        return CorpusSandbox(options.open_interpreter(arguments), examples, title)
    # The demo's world is not the user's to overwrite.
    file = WorldFile(arguments.world) if arguments.world else None
    world = file.saved if file else load_world(DEMO_WORLD)
    return Sandbox(options.open_interpreter(arguments), world, file)


async def _serve(sandbox: Sandbox, address: Address, examples: Path) -> None:
    ended = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        asyncio.get_running_loop().add_signal_handler(number, ended.set)
    async with serving(sandbox, address, examples):
        print(f"The console is at {address.url} until Ctrl-C.", flush=True)
        await ended.wait()
