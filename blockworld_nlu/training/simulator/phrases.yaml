# The simulator's wording. A rule is a list of templates, of which one is drawn.
#   {a|b|}      one of the choices, which may nest or be empty
#   $name       another rule, or a slot that the simulator fills:
#               $S the source; $R and $R2 references; $X some other block; $odd a made-up word;
#               $rel, $way and $side a direction (see below), and $rel2, $way2 and $side2 a second
#   rule/flat   adds to `rule` on a flat board; likewise /stacking, /speaker and /robot

# Blocks
named: [$name, $name, $name, the $name, the $name $noun, "{block|cube|box|the block {called|named|labelled|labeled|marked}} $name", "{the |}$name $noun"]
numbered: [$name, $name, "block $name", "{block|cube|box|tile|piece} {number |# |no. ||}$name", "{number|#} $name", "the {number |||}$name {block|cube|box|}"]
coloured: [$name, the $name $noun, the $name $noun, the $name one, "{the|that|this|} $name {coloured |colored ||||}{block|cube}"]
noun: [block, block, cube, "{box|piece|brick|tile|one|object|item|thing|part}"]

# Directions: $rel stands before a reference, $way after a verb, and $side before "edge"
left_rel: ["{to the|to the|on the|at the||} left of", "{to|on|at|against} the {left|left hand|west|western} side of", "{to the|due|||} west of"]
right_rel: ["{to the|to the|on the|at the||} right of", "{to|on|at|against} the {right|right hand|east|eastern} side of", "{to the|due|||} east of"]
north_rel: ["{to the|due|||} north of", "{to|on|at} the {north|northern|far} side of"]
south_rel: ["{to the|due|||} south of", "{to|on|at} the {south|southern|near} side of"]
north_rel/speaker: [behind, behind, "{behind|in back of|at the back of|to the rear of}"]
south_rel/speaker: [in front of, in front of, "{in|to the|at the} front of"]
north_rel/robot: [in front of, in front of, "{in|to the|at the} front of"]
south_rel/robot: [behind, behind, "{behind|in back of|at the back of|to the rear of}"]
north_rel/flat: [above, "{above|above|on top of|up from}"]
south_rel/flat: [below, "{under|underneath|beneath|down from}"]
left_way: [left, to the left, "{to {my|the} left|leftward|leftwards|west|to the west|westward|westwards}"]
right_way: [right, to the right, "{to {my|the} right|rightward|rightwards|east|to the east|eastward|eastwards}"]
north_way: ["{north|to the north|northward|northwards}", "{forward|forwards}", "{further |farther |||}away{ from me| from me| from us|}"]
south_way: ["{south|to the south|southward|southwards}", "{back|backward|backwards}", "{toward|towards|closer to|nearer to} {me|me|us}"]
north_way/flat: [up, "{up|upward|upwards|higher}"]
south_way/flat: [down, "{down|downward|downwards|lower}"]
left_side: [left, left, "{west|western|left hand}"]
right_side: [right, right, "{east|eastern|right hand}"]
north_side: [far, "{top|upper}", "{north|northern}"]
south_side: [near, "{bottom|lower}", "{south|southern}"]
on_rel: ["on", "on", on top of, on top of, onto, "{atop|upon|on to|on the top of|onto the top of}"]
compass: ["{to the|||} $bearing of", "{on|at|to} the $bearing {side|corner} of"]

# Pieces of sentences
put: [put, put, place, move, move, "{set|position|bring|slide|shift|drop|push|take|stick|get|park|lay|relocate|transfer|carry|drag|pop|plonk|leave|locate|arrange|deposit|send|reposition|scoot|sit|$odd}"]
shift: [move, move, "{slide|shift|push|pull|nudge|drag|bring|scoot|bump|take|shove|send}"]
take: [take, pick up, "{grab|get|pickup|lift|fetch|find|locate|pick|grasp|lift up|collect|select}"]
just: ["", "", "", "", "{just|directly|immediately|exactly|right|straight|squarely|neatly}"]
then: [and, and, ", then", and then, ". then", "{.|, and|. now|. next ,|then|. after that ,}"]
spaces: ["{spaces|spaces|squares|places|steps|cells|spots|block lengths|blocks|positions|block widths|units|slots|tiles}"]
space: ["{space|space|square|place|step|cell|spot|block length|block|position|block width|unit|slot|tile}"]
table: ["{table|table|board|workspace|work area|surface|desk|bench}"]
middle: ["{middle|centre|center}"]
wrapped:
  - "$command{.|.|}"
  - "$command{.|.|}"
  - "$opening $command{.|}"
  - "{$opening||} $command $closing"
opening:
  - please
  - "{ok|okay|now|next|then|and|so|alright|great|good|first|finally|actually|um|uh|well|also|and now|ok now|pls|just}{ ,|}"
  - "{hey|hi|hello|ok|good morning|dear} {robot|there|arm|$odd|}{ ,|.|} {please||}"
  - "{robot|arm}{ ,|} {please|}"
closing: ["{,|} {please|pls|plz|now|for me|thanks|thank you|thx|instead|next|if you can|when you are ready|right now|slowly|carefully|gently|quickly|again|too|as well}{.|}", ". {thanks|thank you|cheers}{ a lot| very much| so much|||}"]
asking:
  - "{can|could|would|will} you {please |kindly |||}$order{ please| for me|||}{?|}"
  - "{i want you to|i need you to|i'd like you to|i would like you to|go ahead and|let's|try to|kindly|you should|you need to|you can|time to|make sure to|help me} $order"

# A move to $dest, which is a place such as "left of B"
order:
  - "$put $S $dest"
  - "$put $S $dest"
  - "{$put|{carefully|gently|quickly} $put} $S {over |over |||uh |um |the }$dest"
  - "$take $S $then $put {it|it|it|that|that block} {down ||||}$dest"
  - "{pick|lift} $S up $then $put it {down |||}$dest"
  - "{put|set|lay} $S down $dest"
  - "$put $S {so|so that|such that|until} {it is|it's|it sits|it ends up|it rests|it lies|it stands} $dest"
  - "{make|have|let} $S {sit|stand|rest|go|lie|end up} $dest"
to_place:
  - $order
  - $order
  - $order
  - $order
  - $asking
  - "$S {goes|should go|should be|needs to go|needs to be|must go|has to go|belongs|should sit|should end up|is to go|moves|must be|ought to be|gets moved|should be placed|should be moved|} $dest"
  - "{{i want|i need|i'd like|i would like|we need|let's have|can i have} $S {to be |to go |placed |moved |sitting |resting |standing ||||}$dest|$S $dest}"
  - "$S {$odd|$odd $odd|,} $dest"
  - "{$dest{ ,|} {put|place|set|add|drop|position} $S|$dest {goes|should go|should be|belongs|i want} $S}"
# The reference comes first, and $dest calls it "it"
reference_first:
  - "{find|locate|look for|look at|spot} $R{ .| and| , then} $put $S $dest"
  - "{start from|start with|notice|think of} $R{ .| ,} {$put $S|$S goes|$S should be} $dest"
  - "{$R {stays|remains|stays put|does not move}|{leave|keep} $R {where it is|in place|alone}}{ .| and| ,} $put $S $dest"
  - "{find|locate} $R{ .| , then} $dest{ ,|} {put|place} $S"
# $S ends up $rel $R, which is to say that $R is $opposite $S
from_reference:
  - "$put $S {so|so that|such that} $R {is|sits|ends up} $just $opposite it"
  - "$R {should be|needs to be|must be} $just $opposite $S{ .| ,} {move|by moving|so move} $S"
  - "$S {should be|needs to be|must be} $just $rel $R{ .| ,} {move|by moving|so move} $S"
  - "{$R {should be|needs to be|must be} $just $opposite $S|$S {should be|needs to be|must be} $just $rel $R} {without moving|. don't move|. do not move|, but do not move} $R"
  - "{$put $S so|make sure} {that |}$R is $just $opposite $S"
# On the way to $dest, $S travels $route
routed:
  - "$shift $S {over |||}$route {until|until|till|so|so that} {it is|it's|it sits|$S is} $dest"
  - "$shift $S $route $then $put {it|it|$S} $dest"
  - "$shift $S $route{ ,|} {past|around|over to} $X $then $shift {it|it|$S} {$way2|$way} until it is $dest"
  - "$put $S from the $side2 {edge|side|corner|area} $of_table {to be|so it is|and put it} $dest"
  - "$S is {at|near|along|toward} the {$side2 {edge|side}|$middle} $of_table . $put it $dest"
route: ["$leg", "$leg and $leg2", "$leg2 and $leg", "$leg , then $leg2", "$leg2{ ,|} and then $leg"]
# Says again that $S and $R end up side by side
flush:
  - "{,|and|, and} {lined up|aligned|in line|even|flush|touching|almost touching|lining it up|line it up} {with it|with $R|}"
  - "{so|so that|. make sure} {they|the two|both blocks|their edges|$S and $R} {touch|are touching|line up|are aligned|are even|almost touch}"
  - "{,|} with {no space|no gap|a sliver of space} between {them|the two|$S and $R}"
  - "{,|} with {their|both|the} {edges|sides} {aligned|even|lined up|touching}"
meets: ["{touches|is touching|meets|is against|is adjacent to|is next to|almost touches|lines up with}"]
# $own is a corner or an edge of $S, and $theirs is one of $R
contact:
  - "$put $S {so|so that|such that|until} {its $own|its $own|the $own of $S|$S's $own} $meets {$R's $theirs|the $theirs of $R}"
  - "$put $S {so|so that} {$R's $theirs|the $theirs of $R} $meets {its $own|the $own of $S}"
  - "{$S's $own|the $own of $S} {should|must|has to|needs to} {touch|meet} {$R's $theirs|the $theirs of $R}"
  - "{touch|connect|match|align|join} {$S's $own|the $own of $S} {to|with} {$R's $theirs|the $theirs of $R}"
even_with: ["{until|till|so|so that} it {is even|is in line|lines up|is aligned|is lined up} with"]
until_even: ["$shift $S {straight |||}$way $even_with $R"]
until_touching: ["$shift $S {straight |||}$way {until|till} it {touches|hits|meets|is touching|bumps into|is against} $R"]
then_until_even: ["$put $S $just $rel $R $then $shift {it|it|$S} $way2 $even_with $R2"]

# Places
beside: ["$just $rel $R", "$just $rel $R", "$just $rel $R", "{{in|into|to} the {space|spot|square|cell|place} $just $rel $R|{next to|beside} $R{ ,|} {on|to} the $side side}"]
terse: ["{put|put|move|place|set|} $S $where $R"]
beside_owner: ["{on|to|at|against} $R's $side side"]
beside_it: ["$just $rel it", "$just $rel {it|that|that one|that block}"]
beside_its: ["{on|to|at} its $side{ side|}"]
on_block: ["$just $on_rel $R"]
on_it: ["$just $on_rel {it|it|that}", "on top"]
stacked: ["{stack|stack|pile|balance|rest|perch|add|mount|load} $S $dest", "{stack|pile} $S $dest", "{cover|top} $R with $S"]
diagonal: ["{diagonally||} $rel {and|and|,} $rel2 $R", "$rel {and|,} $rel2 $R{ , diagonally||}", $compass $R, "{at|on|off|to} the $side $side2 {corner |}of $R"]
far_diagonal: ["$count $compass $R"]
counted: ["{exactly |||}$count $rel $R", "$count $rel $R", "$rel $R {by|,} $count"]
with_gap:
  - "$rel $R{ ,|} {with|leaving|and leave|keeping} $gap {between them|in between|between the two|between}"
  - "$rel $R{ ,|} {with|leaving} a gap of $count{ between them|}"
with_one_gap:
  - "$rel $R{ ,|} {with|leaving|and leave} {a|an empty|a free|a blank|a full} {space|square|cell|spot|block length} {between them|in between|between the two}"
gap: ["$number {empty |free |blank |open ||}$unit"]
count: ["$number $unit", "$number $unit", "$number $unit", "$number"]
count2: ["$number2 $unit2", "$number2 $unit2", "$number2"]
two_counts: ["$count $rel $R {and|,} $count2 $rel2 it", "$count $way {and|,} $count2 $rel2 $R"]
then_shifted: ["$put $S $just $rel $R $then $shift {it|it|it|$S} {$count $way2|$way2 {by |}$count}"]
then_twice_shifted: ["$put $S $just $rel $R $then $shift it {$count $way {and|, and} $count2 $way2|$count2 $way2 and $count $way|$way $count and $way2 $count2}"]
first_open: ["{in|into|at|to} the {first|next|nearest} {open|empty|free|available} {space|spot|cell|square} $rel $R"]
next_to: ["{next to|next to|beside|adjacent to|alongside|against|touching} $R"]
between: ["{|||halfway|midway|exactly|in|right|directly|in the $middle} between $R and $R2", "{in|at|to} the {$middle|midpoint} of $R and $R2"]
beyond: ["$put $S {so|so that} $R {is|sits} {halfway |directly ||}between it and $R2"]
row: ["in the same {row|horizontal line} as $R", "{in|into|to} {$R's row|the row of $R}", "{level|in line|lined up|aligned|even} horizontally with $R"]
column: ["in the same {column|vertical line} as $R2", "{in|into|to} {$R2's column|the column of $R2}", "{in line|lined up|aligned} vertically with $R2"]
row_and_column: ["$row {and|, and|,|but} $column", "$column {and|, and|,|but} $row", "where {the row of $R|$R's row} {meets|crosses} {the column of $R2|$R2's column}", "in line with {$R's row and $R2's column|$R2's column and $R's row}"]
row_and_count: ["$row {and|, and|but} $number {columns|spaces} $rel $R2", "$number {columns|spaces} $rel $R2 {and|, and|,} $row"]
column_and_count: ["$column {and|, and|but} $number {rows|spaces} $rel $R", "$number {rows|spaces} $rel $R {and|, and|,} $column"]
of_table: ["of the $table", "of the $table", ""]
table_centre: ["{in|at|to|into} the {very |exact ||||}$middle $of_table", "{in|at|to} the $table's $middle"]
centred: ["{centre|center} $S{ on the $table| on the $table|}"]
table_corner: ["{in|at|to|into} the {$side $side2|$side $side2|$bearing} corner $of_table", "{in|to} the $table's $side $side2 corner"]
table_edge: ["{in|at|to} the $middle of {the $side {edge|side} $of_table|the $table's $side {edge|side}}"]
to_edge: ["$shift $S {all the way $way|$way as far as {possible|it will go|it goes}|{straight|all the way|} to the $side edge $of_table}"]

# A move by $amount from where the block is
shifted_order:
  - "$shift $S {exactly |over |||}$amount $way"
  - "$shift $S $amount $way"
  - "$shift $S $way {by ||}$amount"
  - "$take $S $then $shift it {$amount $way|$way {by |}$amount}"
twice_shifted_order:
  - "$shift $S $amount $way {and|,|then|, then|and then} $amount2 $way2"
  - "$shift $S $way {by |}$amount {and|,|then|and then} $way2 {by |}$amount2"
  - "$shift $S $amount $way $then $shift it $amount2 $way2"
shifted: [$order, $order, $order, $order, $asking, "$S {goes|moves|should move|needs to move|should go|||} {$amount $way|$way $amount}"]
length: ["$number {cm|cm|mm|centimetres|centimeters|millimetres|inches}", "{half an inch|0.3 m|a centimetre|2.5 cm}"]

# What must not move the arm. $move and $move2 are whole commands that would.
not_a_move:
  - "{hello|hi|hey|good morning|thanks|thank you|ok|good job|well done|bye|goodbye|sorry|help|test|wait|nice|yes|no|maybe}{ there| robot| $odd|||}{.|?|}"
  - "{where|what|which|how|why|who} {is|was|are} {$X|that|this|it|you|the $odd|$dest}{ now| doing|||}{?|}"
  - "{is|was|isn't} $S {still |already |||}$dest{?|}"
  - "{should|does|did|will|must} $S {go|sit|belong|be} $dest{?|?|}"
  - "{check that|check if|tell me if|see if|i think|note that|remember that} $S is $dest"
  - "{how many blocks|which blocks|what} {are|is} {there|$dest|on the $table}{?|}"
  - "{what colour is|what color is|how big is|how heavy is|how far is|tell me about|describe|show me|point at|point to|look at|count} $X{ from $R|||}{?|}"
  - "{did you|why did you|why would you|when did you|should i|should we|how do i|how would you|can i|who said to|what if i|what if you|what happens if you|is it safe to|would it help to|is it ok to|i wonder whether to|is it possible to|did i} $move{?|}"
  - "{yesterday|earlier|last time|this morning|before|} {i|we|he|she|they|someone|somebody|my $odd} {put|moved|placed|saw|left|stacked|already put|have put|had|will put|might put|am going to put|used to put} $S $dest{ yesterday| earlier| already|||}"
  - "$S {is|was|is already|is still|is currently|has been|used to be|is not|isn't|fell|looks good|was moved} $dest"
  - "{if|when|once|unless|after} {$X is {there|free|ready|gone}|i say so|you hear the $odd|the $odd {is $odd|arrives}}{ ,|} $move"
  - "$move {if|unless|only if|when} {$X is {there|free|ready|gone}|i say so|the $odd is $odd}"
  - "{tomorrow|later|in $number {minutes|seconds|hours}|imagine you|pretend to|suppose you|remind me to|tell $odd to}{ ,|} $move"
  - "$move {tomorrow|later|in $number {minutes|seconds|hours}}"
  - "{drive|go|walk|fly|navigate|come|turn|move|roll} {$way|$way $length|$way $count|to the $odd|to $X|home|here|around}{ and {stop|wait}||}"
  - "{open|close|clean|make|bring me|fetch|play|start|switch on|switch off|wave|raise|lower|call|paint|throw|break|hide|delete|remove|hand me|give me} {the $odd|a $odd|your $odd|some $odd|$X|the gripper|your arm}{ please||}"
  - "{throw|toss|paint|point|look|wave|draw|write} {$S|at $S} $dest"
  - "$odd {$odd|$X|} {$odd|a|no|} {$X|$odd} {$odd|} {$odd|$R|}"
  - "{i like|i love|i hate|i see|there is|this is|that is|i can't see|nice} $X"
negated:
  - "{please |||}{don't|don't|do not|do not|never|dont|don't ever|you must not|you mustn't|you should not|you shouldn't|no need to|i don't want you to|i didn't say|you can't|you cannot|better not|try not to|be careful not to|under no circumstances|i told you not to|let's not|do anything but|refuse to} $move"
  - "{avoid|stop|quit|refrain from|no|no more|without|forget about|hold off on} {putting|moving|placing|stacking|sliding} $S $dest"
  - "$S {must not|should not|shouldn't|mustn't|cannot|can't|does not|doesn't|must never|should never|won't|is not to} {go|be|sit|move} $dest"
  - "{i don't want|i do not want|we don't need} $S $dest"
  - "$put $S {not|anywhere but|anywhere except|somewhere other than|but not} $dest"
  - "$move{ .| ,| . . .|} {actually|no|wait|oh|sorry|on second thought|hmm|}{ no| wait|||}{ ,|} {cancel that|cancel|never mind|nevermind|forget it|forget that|don't|stop|scratch that|ignore that|leave it|do nothing|not yet|abort|wait|hold on|just kidding|no|not}"
  - "{cancel|ignore|undo|forget|abort|stop}{ ,|} $move"
  - "{leave|keep} $S {alone|where it is|in place|still}"
incomplete:
  - "{$put|$take|$shift} $S{ please| somewhere| over there| there| here| a bit| again| elsewhere| over||||}"
  - "{$put|$shift} $S {$rel|$on_rel|to the|to|next to|between $R and|between $R|$count|$length|$count from $R|$count away from $R|near $R|close to $R|away from $R|toward $R|towards $R|to $R|by $R|around $R}"
  - "$shift $S {a bit|a little|slightly|a touch|a lot|a few $spaces|some|several $spaces|a couple of $spaces|way|} $way"
  - "$put $S {in|to} {a|the|any} {corner|edge|side} $of_table"
  - "$put {it|that|this|them|something|block|the block|a block|} $dest"
  - "$put $S {$rel|$on_rel} {it|that|this|the block|block|something|the other one|$S}"
  - "{$put|$put block|$take|$dest|$S|$S and $R|$S $R|$way|$count $way}"
  - "$put {$S or $X $dest|either $S or $X $dest|$S $dest or $rel2 {$X|it}|$S $rel $R or $X|$S {left or right of|behind or in front of} $R}"
  - "{$put|remove} $S {off|off of|from|from the $side of|from $rel|out from $rel} {$R|$R|the $table}"
  - "$shift $S {$count|$length} {toward|towards|closer to|away from} $R"
  - "$put $S {far|well|way|somewhere|a bit|a little way|almost|half|partly} {$rel|$on_rel} $R"
  - "$put $X $S {$rel|$on_rel} $R"
  - "$put {a|one|some|any} {block|cube} $dest"
  - "$put $S {in|inside|into|through|with} $R"
several_moves:
  - "{first |||}$move $then $move2"
  - "$move{ .| ,| and} $move2{ too| as well|||}"
  - "$move {after|before|but first|once} {you |}$move2"
  - "{before|after} you $move , $move2"
  - "1 . $move . 2 . $move2"
  - "$put $S $dest {and|,|, then|, and} $X {$rel2|$on_rel} {$R|$S|$R2|it|that}{ , and $R2 $on_rel $X|||}"
  - "$put {both |||}$S {and|,|along with|together with|as well as|plus} $X{ and $R2||} {$dest|$count $way}"
  - "$shift $S {$count |}$way {and|,|, then|then} $X {$count2 |}$way2"
  - "$put $S $on_rel $R $on_rel $X"
  - "{swap|switch|exchange|interchange} {$S and $R|$S with $R|the places of $S and $R}"
  - "{$S and $R {swap|switch|trade|change} places|replace $S with $R}"
  - "{stack|line up|pile up|sort|build a tower of|make a tower with|make a row of|stack up} $S , $R {and|,} $X"
  - "$put {all|every|each|both|all the|all of the|everything|the other|the rest of the} {blocks|cubes|block|} {except $S |but $S |||}$dest"
  - "$move{ ,| .|} {no|sorry|i mean|no wait|make that|or rather|actually}{ ,|} {$X|$rel2 $X|$rel2 it|$on_rel $X|$move2}"
  - "$move {twice|$number times|and back|and back again|then put it back|and repeat}"
turning: ["{rotate|turn|spin|twist|flip|tilt}"]
angle: ["{by |}$number {degrees|radians|deg|°} {clockwise|counterclockwise|anticlockwise|counter clockwise|$way|}", "{clockwise|counterclockwise|anticlockwise|$way}{ by $number degrees|}", "{a quarter turn|half a turn|around|over|upside down|to face $R}"]
turn:
  - "$turning $S {$angle|$angle|}"
  - "$move $then $turning it {$angle|$angle|}"
  - "$turning $S $angle $then $put it $dest"
  - "$move{ ,|} {rotated $angle|turned $angle|at $number degrees|at an angle|upside down|sideways|on its side|facing $way}"
described:
  - "the {leftmost|rightmost|nearest|closest|farthest|furthest|topmost|highest|lowest|biggest|smallest|largest|tallest|other|last|first|middle|remaining|top|bottom|left|right|same|previous} {block|cube|one|$noun}"
  - "the {block|cube|one|$noun} {that is |which is |that's |sitting ||||}{$rel2|$rel2|$rel2|$on_rel|$on_rel|under|beneath|next to|nearest|nearest to|closest to|farthest from|furthest from|touching|beside} {$X|$X|$X|me}"
  - "{whatever|anything that|what} is {$rel2 $X|$on_rel $X|under $X|{furthest|farthest} $way2}"
  - "{$X's {neighbour|neighbor}|the {top|bottom} of the {stack|tower|pile}|{any|another|a different} block {than|but|except} $X}"
description:
  - "$put $described $dest"
  - "$put $S {$rel|$on_rel} $described"
  - "$take $described $then $put it $dest"
  - "$described {goes|should be|, put it} $dest"
  - "$shift $described $count $way"
up_or_away:
  - "$put $S $just {above|above|below|below|under|over|beneath|underneath} $R"
  - "$put $S $count {above|below|under} $R"
  - "$put $S {{above|below} and $rel $R|$rel {and|$R and} {above|below} $X}"
  - "$S {goes|should be} {above|below|under|over} $R"
  - "{$shift|lift|raise|lower} $S {{up|down|upward|downward|higher} {$count|$length}|{$count|$length} {up|down|higher}}{ and $count2 $way||}"
gap_or_centres:
  - "$put $S {exactly |about ||}$length {$rel|$rel|from|away from} $R"
  - "$S {goes|should be} $length $rel $R"
  - "$put $S $rel $R{ ,|} {with a $length gap|leaving $length between them|$length away|$length apart|by $length}"
  - "$put $S $dest $then $shift it $length $way"
  - "$put $S $length from the $side {edge|side} $of_table"
