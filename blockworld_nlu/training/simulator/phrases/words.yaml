# Directions: $rel stands before a reference, $way after a verb, and $side before "edge".
left_rel: ["{to the|to the|to the|on the|at the|||} left of", "{to the|to the||} left of", "{{to|on|at|against} the {left|left hand|west|western} side of|{to the|due|||} west of|{to the|due|||} west of|left {to|from}}"]
right_rel: ["{to the|to the|to the|on the|at the|||} right of", "{to the|to the||} right of", "{{to|on|at|against} the {right|right hand|east|eastern} side of|{to the|due|||} east of|{to the|due|||} east of|right from}"]
north_rel: ["{{to the|due|||} north of|{to the|due|||} north of|{to|on|at} the {north|northern|far} side of}"]
south_rel: ["{{to the|due|||} south of|{to the|due|||} south of|{to|on|at} the {south|southern|near} side of|on my side of}"]
north_rel/speaker: [behind, "{behind|behind|behind|in back of|at the back of|to the rear of|beyond}"]
south_rel/speaker: [in front of, "{in|in|in|to the|at the} front of"]
north_rel/robot: [in front of, "{in front of|in front of|to the front of|ahead of}"]
south_rel/robot: [behind, "{behind|behind|in back of|at the back of|to the rear of}"]
north_rel/flat: [above, "{above|above|on top of|up from|over}"]
south_rel/flat: [below, "{below|under|underneath|beneath|down from}"]
left_way: [left, left, to the left, to the left, "{to {my|my|the} left|leftward|leftwards|west|west|to the west|westward|westwards|towards the left}"]
right_way: [right, right, to the right, to the right, "{to {my|my|the} right|rightward|rightwards|east|east|to the east|eastward|eastwards|towards the right}"]
north_way: ["{north|north|to the north|northward|northwards|{toward|towards} the far {edge|side}}", "{forward|forward|forwards|ahead}", "{further |farther |||}away{ from me| from me| from us|}"]
south_way: ["{south|south|to the south|southward|southwards|{toward|towards} the near {edge|side}}", "{back|back|backward|backwards}", "{{toward|towards|towards|closer to|nearer to|back toward} {me|me|me|us}|closer}"]
north_way/flat: [up, "{up|up|upward|upwards|higher}"]
south_way/flat: [down, "{down|down|downward|downwards|lower}"]
left_side: [left, left, left, "{west|western|left hand}"]
right_side: [right, right, right, "{east|eastern|right hand}"]
north_side: [far, far, "{top|top|upper}", "{north|northern}"]
south_side: [near, near, "{bottom|bottom|lower}", "{south|southern}"]
north_side/speaker: ["{back|rear|far}"]
south_side/speaker: ["{front|near}"]
north_side/robot: [front]
south_side/robot: [back]
on_rel: ["on", "on", "on", on top of, on top of, on top of, onto, "{atop|upon|on to|on the top of|onto the top of|to the top of|up on|up onto|on top}"]
compass: ["{to the|||} $bearing of", "{on|at|to} the $bearing {side|corner} of"]

put:
  - "{put|put|put|place|place|move|move|set}"
  - "{put|put|put|place|place|move|move|set}"
  - "{position|bring|slide|shift|drop|push|take|stick|get|park|lay|relocate|transfer|carry|drag|pop|plonk|plop|leave|locate|arrange|deposit|send|reposition|scoot|sit|stand|tuck|slot|slip|rest|situate|pull|nudge|land|plant|deliver|shove|seat|nestle|settle|stow|store|station|return|fit|run|shuffle|chuck|bung|dump|plunk|whack|slap|lift|haul|bump|stash|wedge|squeeze|insert|install|dock|align|line|guide|steer|swing|walk|hoist|ferry|transport|migrate|reseat|$odd}"
shift: [move, move, "{slide|shift|push|pull|nudge|drag|bring|scoot|bump|take|shove|send|advance|jog|translate|offset|budge|step|scooch|displace|draw|edge|ease|carry|shunt|shuffle|hop|tug}"]
take: [take, take, pick up, pick up, grab, "{get|pickup|lift|fetch|find|locate|pick|grasp|lift up|collect|select|go get|snag|retrieve|grip|choose}"]
pile: ["{stack|stack|stack|stack|pile|balance|rest|perch|add|mount|load|sit|lower|centre|center|hoist}"]
turning: ["{rotate|rotate|rotate|turn|turn|spin|twist|swivel|pivot|yaw}"]
just: ["", "", "", "", "", "{just|just|directly|directly|immediately|exactly|right|right|straight|squarely|neatly|snugly|snug|flush|up|over|precisely}"]
then: [and, and, ", then", and then, ". then", "{.|,|, and|. now|. next ,|then|. after that ,}"]
spaces: ["{spaces|spaces|spaces|squares|squares|places|steps|cells|spots|block lengths|blocks|positions|block widths|units|slots|tiles|lengths|grid squares|cube lengths|notches|widths}"]
space: ["{space|space|space|square|square|place|step|cell|spot|block length|block|position|block width|unit|slot|tile|length|notch|width|block's width}"]
table: ["{table|table|table|board|board|workspace|work area|surface|desk|bench|grid|tabletop|workbench|mat}"]
of_table: ["of the $table", "of the $table", "", ""]
middle: ["{middle|middle|centre|center}"]
oops: ["{,|,|. . .|} {no|no|sorry|i mean|no wait|wait no|make that|or rather|actually|oops|no sorry|sorry i mean|i meant|correction|er i mean|actually no|scratch that|no actually|no make that|uh no|wait|actually make that|oops i meant|make it|sorry no|rather|er ,|um ,}{ ,|}"]
filler: ["{uh|um|er|erm|uhh|umm|like|you know|hmm|ah|just|please}"]

# Around a whole command
wrapped:
  - "$command{.|.|}"
  - "$command{.|.|}"
  - "$command{.|.|}"
  - "$opening $command{.|}"
  - "{$opening||} $command $closing"
opening:
  - please
  - "{ok|okay|now|now|next|then|and|so|alright|all right|great|good|first|finally|actually|um|uh|well|also|and now|ok now|pls|plz|just|right|cool|nice|perfect|yeah|thanks|good job|kindly|quick|oh|hmm|excuse me|sorry|one more thing|this time|for the next step|last step|ok so|quick one|awesome|lastly|yo|no ,|no ,|wait ,|oops ,|nope ,|hey|listen|look|fine|sweet|excellent|brilliant|lovely|anyway|er|erm}{ ,| ,| .||}{ now| please|||}"
  - "{hey|hi|hello|ok|good morning|good afternoon|morning|dear|yo|hiya} {robot|robot|there|arm|buddy|bot|mate|$odd||}{ ,|.|} {please||}"
  - "{{robot|arm}{ ,|} {please|}|{when|whenever} you {get a {chance|moment|sec|second}|have a {moment|minute|sec|second}|can|are ready|'re ready}{ ,|}|if you {don't mind|wouldn't mind|could|would|can}{ ,|}|{sorry to bother you|do me a favour|do me a favor|quick favour}{ ,| and| , but}}"
closing:
  - "{,|} {please|please|pls|plz|now|for me|for me please|thanks|thank you|thx|ty|ta|cheers|instead|next|again|too|as well|this time|period|full stop|over|done}{.|}"
  - "{,|} {if you can|if you would|if you could|if possible|if you don't mind|when you are ready|when you can|when you get a chance|right now|right away|asap|slowly|carefully|gently|quickly|nice and slow|real quick|would you|will you|could you|ok|okay|yeah|thanks robot|if that's ok}{.|?|}"
  - "{.|,} {thanks|thank you|cheers|many thanks|much appreciated|that's all|that is all|appreciate it|that would be great}{ a lot| very much| so much| mate| in advance||||}"
asking:
  - "{can|could|would|will|can|could} {you|you|you|you|u|we|ya} {please |kindly |just |maybe |possibly |go ahead and |pls ||||}$order{ please| for me|||}{?|}"
  - "{i want you to|i need you to|i'd like you to|i would like you to|go ahead and|let's|lets|let us|try to|try and|kindly|you should|you need to|you can|time to|make sure to|help me|go|we need to|be a dear and|your task is to|the next step is to|i'd appreciate it if you could|it would be great if you could|i was wondering if you could|would you be {so kind as|kind enough|able} to|do you think you could|how about you|any chance you could|i'm going to need you to|now you can|be sure to} $order"
  - "{would you mind|do you mind|how about|try|start by|mind} $doing{ please| for me||}{?|}"
sounds_like_right: ["{write|rite|right}"]
