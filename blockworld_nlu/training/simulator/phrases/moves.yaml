# One move. $S is the source, $R and $R2 are references, and $X is some other block.
# $it, $that and $its point back to $S; $Rthat and $Rits to $R.
# $rel, $way and $side are a direction, and $rel2, $way2 and $side2 a second.
# A plain_ rule begins with its verb, and calls each block once.

# To $dest, which is a place such as "left of B"
plain_to_place: ["$put $S $dest"]
order:
  - "$put $S $dest"
  - "$put $S $dest"
  - "$put $S $dest"
  - "{butt|snug|line|nestle|push} $S up $dest"
  - "{$put|{carefully|gently|quickly|slowly} $put} $S {over |over |across |round |around |||}$dest"
  - "$take $S $then $put $that {down ||||}$dest"
  - "{{pick|lift} $S up|$take $S|take $S {off|off|down|out|away|off the $tower}|{take|lift|remove} $S {off|from|off of|from the top of} $X} $then $put $that {down |||}$dest"
  - "{{put|set|lay} $S down|move $S from $X} $dest"
  - "$put $S {so|so that|such that|until} {$it is|$it's|$it sits|$it ends up|$it rests|$it lies|$it stands} $dest"
  - "{{make|have|let} $S {sit|stand|rest|go|lie|end up}|get $S {to sit|sitting|over}|make sure $S {is|ends up|goes}} $dest"
to_place:
  - $order
  - $order
  - $order
  - $order
  - $order
  - $asking
  - "$S {goes|goes|should go|should be|needs to go|needs to be|must go|has to go|belongs|should sit|should end up|is to go|moves|must be|ought to be|gets moved|should be placed|should be moved|can go|will go|wants to be|needs moving|has to end up|lives|gets placed|needs to sit|should rest|is going|comes|||} $dest"
  - "{{i want|i need|i'd like|i would like|we need|we want|let's have|can i have|let's get|can we get|need} $S {to be |to go |placed |moved |sitting |resting |standing |to sit |to end up |put ||||}$dest|$S {,|||} $dest}"
  - "{$S $odd $dest|{see |you see |as for |about |}$S {,|?|.} {$put $that|$it goes|$that should go|i want $it} $dest}"
  - "{$dest{ ,|} {put|place|set|add|drop|position|please put|you should put|stick|park} $S|$dest {goes|should go|should be|belongs|i want|i'd like|comes|{is|, that's} where {i want|you put|to put}} $S|{the {spot|space|place} |}$dest is where $S {goes|should go|belongs}|{{something|a block} {goes|should go|is needed}|there's a {free spot|space|gap}|there is room} $dest . {use $S|put $S there|make it $S|move $S there}}"
  - "{{the {block|one|piece} {to put|to place|that goes|i want|you should put}|what {goes|i want}} $dest is $S|{the {destination|target|goal|spot|place|target spot} is|destination ,|target ,|you are aiming for the spot|i need {a block|something}|{put|place} a block} $dest {.|,} {the {block|one} to {move|use} is|use|move|block to move ,|take|make it} $S}"
# The reference comes first, and $dest points back to it
reference_first:
  - "{find|locate|look for|look at|spot|go to|identify|search for} $R{ .| and| , then| ,| , and} $put $S $dest"
  - "{start from|start with|start at|notice|think of|note|see|you see|do you see|can you see|you know|remember|there's|there is|consider|using|starting from|as for|relative to|regarding} $R{ .| ,| ?| ?} {$put $S|$put $S|$S goes|$S should be|i want $S|$S belongs} $dest"
  - "{$R {stays|remains|stays put|stays where $Rit is|is fine where $Rit is|does (not) move|is the {reference|anchor|base|target|landmark}|is {your|our} {reference|anchor}|can stay}|{leave|keep} $R {where $Rit is|in place|alone|still|there}|use $R as {a|the|your} {reference|anchor|base|landmark}|({don't|do not}) {move|touch} $R|without moving $R}{ .| and| ,| , but| , just} {$put $S|$put $S|$S goes} $dest"
  - "{find|locate|look at|see} $R{ .| , then| and| ?} $dest{ ,|} {put|place|set|goes} $S"
# $S ends up $rel $R, which is to say that $R is $opposite $S
from_reference:
  - "$put $S {so|so that|such that} $R {is|sits|ends up} $just $opposite $it"
  - "$R {should be|needs to be|must be} $just $opposite $S{ .| ,} {move|by moving|so move} $S"
  - "$S {should be|needs to be|must be} $just $rel $R{ .| ,} {move|by moving|so move} $S"
  - "{$R {should be|needs to be|must be} $just $opposite $S|$S {should be|needs to be|must be} $just $rel $R} {without moving|. (don't) move|. do (not) move|, but do (not) move} $R"
  - "{$R {needs|gets|should have|should get} $S|give $R $S} {to|on} $Rits $side"
# On the way to $dest, $S travels $route
routed:
  - "$shift $S {over |||}$route {until|until|till|so|so that} {$it is|$it's|$it sits|$S is} $dest"
  - "$shift $S $route $then $put {$it|$it|$S} $dest"
  - "$shift $S $route{ ,|} {past|around|over to} $X $then $shift {$it|$it|$S} {$way2|$way} until $it is $dest"
  - "$put $S from the $side2 {edge|side|corner|area} $of_table {to be|so $it is|and put $it} $dest"
  - "$S is {at|near|along|toward} the {$side2 {edge|side}|$middle} $of_table . $put $it $dest"
route: ["$leg", "$leg and $leg2", "$leg2 and $leg", "$leg , then $leg2", "$leg2{ ,|} and then $leg"]
# Says again that $S and $R end up side by side
flush:
  - "{,|and|, and} {lined up|aligned|in line|even|flush|touching|almost touching|lining $it up|line $it up} {with $R|}"
  - "{so|so that|. make sure} {they|the two|both blocks|their edges|$S and $R} {touch|are touching|line up|are aligned|are even|almost touch}"
  - "{,|} with {no space|no gap|a sliver of space} between {them|the two|$S and $R}"
  - "{,|} with {their|both|the} {edges|sides} {aligned|even|lined up|touching}"
meets: ["{touches|is touching|meets|is against|is adjacent to|is next to|almost touches|lines up with}"]
# $own is a corner or an edge of $S, and $theirs is one of $R
contact:
  - "$put $S {so|so that|such that|until} {$its $own|$its $own|the $own of $S|$S's $own} $meets {$R's $theirs|the $theirs of $R}"
  - "$put $S {so|so that} {$R's $theirs|the $theirs of $R} $meets {$its $own|the $own of $S}"
  - "{$S's $own|the $own of $S} {should|must|has to|needs to} {touch|meet} {$R's $theirs|the $theirs of $R}"
  - "{touch|connect|match|align|join} {$S's $own|the $own of $S} {to|with} {$R's $theirs|the $theirs of $R}"
even_with: ["{until|till|so|so that} $it {is even|is in line|lines up|is aligned|is lined up|is level|'s level} with"]
until_even: ["$shift $S {straight |||}$way $even_with $R"]
until_touching:
  - "$shift $S {straight |||}$way {until|till} $touching"
  - "$shift $S {$way2|$way2|over|across}{ a bit| first||||} {, then|, then|and then|then|and|, and then} {$shift $it |||}$way {until|till} $touching"
counted_until_touching: ["$shift $S {$count2 $way2|$way2 $count2} {, then|then|and then|and} $way {until|till} $touching"]
touching: ["$it {touches|touches|hits|meets|is touching|bumps into|is against|reaches|butts up against|is up against|runs into|bumps} $R"]
then_until_even: ["$put $S $just $rel $R $then $shift {$it|$it|$S} $way2 $even_with $R2"]

# Places
beside:
  - "$just $rel $R"
  - "$just $rel $R"
  - "$just $rel $R"
  - "$just $rel $R"
  - "{{in|into|to|on} the {empty |free |||}{space|spot|square|cell|place|slot} $just $rel $R|{next to|beside|against|adjacent to|alongside} $R{ ,|} {on|to} {the|$Rits} $side side}"
terse: ["{put|put|put|move|place|set|} $S $where $R"]
beside_owner: ["{on|to|at|against} $R's $side{ side| side| edge|}"]
beside_it: ["$just $rel $Rthat"]
beside_its: ["$just {on|to|at} $Rits $side{ side|}"]
on_block: ["$just $on_rel $R"]
on_it: ["$just $on_rel $Rthat", "$just $on_rel $Rthat", "on top"]
stacked:
  - "$pile $S $dest"
  - "$pile $S $dest"
  - "$pile $S $dest"
  - "{cover|top|cap|top off} $R with $S"
  - "{{cover|top|cap|crown|top off} $R with $S|{cover|top|cap} $R with $S|$R {gets|needs|should have|should get} $S on top|$put $S so {that |}$R is {under|underneath|beneath} $it|{stack|pile} $S {above|over} $R|$put $S {above|over} $R{ ,|} {resting on $Rit|stacked|so that they are stacked|in a stack}|add $S to $R's $tower|$R on the bottom{ ,| and} $S on top}"
overhanging:
  - "$put $S $on_rel $R{ ,|} {but |||}{shifted|offset|moved|overhanging|hanging|sticking out|} $half $way"
  - "$put $S $on_rel $R $then $shift $it $half $way"
  - "$put $S {so $it covers|covering|on|over} the $side half of $R"
half: ["half a $space", "{half a $space|1/2 $space|0.5 $spaces|halfway|half way}"]
bridging: ["{$on_rel|across|on top of both|bridging|straddling|centred on|spanning} $R and $R2", "on top{ ,|} {between|bridging|across} $R and $R2"]
diagonal: ["{diagonally||} $rel {and|and|,} $rel2 $R", "{diagonally||} $rel2 and $rel $R{ , diagonally||}", "{diagonally||} $compass $R", "{at|on|off|to} {the $side $side2 {corner |}of $R|$R's $side $side2 corner}"]
far_diagonal: ["$count $compass $R"]
counted: ["{exactly |||}$count $rel $R", "$count $rel $R", "$count $rel $R", "{$rel $R {by|,} $count|$count {away from|from} $R{ ,|} {to|on} the $side side}"]
counted_out:
  - "{start at|start from|from|find|starting at} $R{ ,| .| and|} {go|count|move} $count $way{ ,| .|} {and |then |and ||}{put $S there|place $S there|that's where $S goes|that is where $S goes|$S goes there}"
  - "{count|go|count off} $count {$way from|$rel} $R{ ,| .|} {and |and |then |}{put $S there|place $S there|that's where $S goes}"
counted_from_it: ["$count $rel $Rthat"]
with_gap:
  - "$rel $R{ ,|} {with|leaving|and leave|keeping|but leave} $gap {between them|between them|in between|between the two|between|separating them|of separation}"
  - "$rel $R{ ,|} {with|leaving} {a gap of $count|a $count gap|$count of {clearance|room|space}}{ between them|}"
with_one_gap:
  - "$rel $R{ ,|} {with|leaving|and leave} {a|an empty|a free|a blank|a full} {space|square|cell|spot|block length} {between them|in between|between the two}"
gap: ["$number {empty |free |blank |open ||}$unit"]
count: ["$number $unit", "$number $unit", "$number $unit", "$number $unit", "$number"]
count2: ["$number2 $unit2", "$number2 $unit2", "$number2"]
two_counts: ["$count $rel $R {and|,} $count2 {$rel2 $Rit|$way2}", "$count $way {and|,} $count2 {$rel2|$way2 from} $R"]
then_shifted: ["$put $S $just $rel $R $then $shift {$it|$it|$it|$S} {$count $way2|$way2 {by |}$count}"]
then_twice_shifted: ["$put $S $just $rel $R $then $shift $it {$count $way {and|, and} $count2 $way2|$count2 $way2 and $count $way|$way $count and $way2 $count2}"]
first_open: ["{in|into|at|to} the {first|next|nearest} {open|empty|free|available} {space|spot|cell|square} $rel $R"]
next_to: ["{right |just ||||}{next to|next to|next to|beside|beside|adjacent to|alongside|against|touching|up against|side by side with|on any side of|on either side of} $R{ , any side| , either side is fine|||||||}"]
between:
  - "{||||halfway|half way|midway|exactly|in|in|right|directly|centred|centered|dead centre|smack|evenly|exactly halfway|right in|in the $middle|in the {gap|space}|at the {midpoint|halfway point}} between $both"
  - "{{in|at|to|right in} the {$middle|midpoint|mid point} of $both|{equidistant|equally far} from $both{ , between them|}|{halfway|midway} from $R to $R2|between $both}"
both: ["$R and $R2"]
both_of_a_kind: ["{the $R and {the |}$R2 {blocks|cubes|ones}|{blocks|cubes|numbers} $R and $R2}"]
between_them: ["{find|look at|see|locate} $R and $R2{ .| ?| , then| and} {$put $S|$S goes} {halfway |right |in |||}between {them|the two|those two}"]
beyond: ["$put $S {so|so that} $R {is|sits} {halfway |directly ||}between $it and $R2"]
row: ["{in|in|into|on|to} the same {row|row|horizontal line} as $R", "{in|into|to|on} {$R's row|the row of $R|the row with $R|the row that $R is in}", "{{level|in line|lined up|aligned|even} horizontally|horizontally {aligned|in line|level}|level} with $R"]
column: ["{in |in |in |}the same {column|column|vertical line} as $R2", "{in |into |to |}{$R2's column|the column of $R2|the column with $R2|the column that $R2 is in}", "{{in line|lined up|aligned} vertically|vertically {aligned|in line}} with $R2"]
row_of: ["{the row of $R|$R's row}"]
column_of: ["{the column of $R2|$R2's column}"]
crossing: ["$row_of and $column_of", "$column_of and $row_of"]
row_and_column:
  - "$row {and|, and|,|but} $column"
  - "{in|into} {the same column as $R2|$column_of} {and|, and|,|but} {$row|the same row as $R}"
  - "{where $row_of {meets|crosses|intersects} $column_of|where $column_of {meets|crosses} $row_of|where $crossing {meet|cross|intersect}|at the {intersection|crossing} of $crossing|{in line|lined up|aligned} with $crossing|same row as $R{ ,| and} same column as $R2}"
lined_up: ["{line $S up|line up $S|align $S} with $crossing", "{$put $S so {that |}$it {shares|is in}|$S should {share|be in}|give $S} {a row with $R and a column with $R2|$crossing}"]
row_and_count: ["$row {and|, and|but|,} $number {columns|spaces} $rel $R2", "$number {columns|spaces} $rel $R2 {and|, and|,} $row"]
column_and_count: ["$column {and|, and|but|,} $number {rows|spaces} $rel $R", "$number {rows|spaces} $rel $R {and|, and|,} $column"]
table_centre: ["{right |smack |dead |exactly ||||||}{in|in|at|to|to|into} the {very |exact |dead |||||}$middle $of_table", "{{in|at|to} the $table's $middle|{to |in |at |}{dead |table |}{centre|center}}"]
centred: ["{centre|center} $S{ on the $table| in the $table|}", "$S {should be|needs to be} {centred|centered} on the $table"]
table_corner: ["{in|at|to|to|into} the {$side $side2|$side $side2|$side $side2|$bearing|$side2 $side} corner $of_table", "{{in|to} the $table's $side $side2 corner|{in|to|at} the $side $side2 of the $table|{in|to} the $side corner on the $side2|{in|to} the corner {nearest|closest to} the $side $side2}"]
table_edge:
  - "{in|at|to} the {$middle|midpoint} of {the $side {edge|side} $of_table|the $table's $side {edge|side}}"
  - "{{halfway|midway} {along|down}|{centred|centered} {on|along|against}} the $side {edge|side} $of_table"
  - "{{on|at|against|to} the $side {edge|side} $of_table{ ,|} {in the $middle|centred|centered|halfway along}|{at|to} the $side $middle{ of the $table|}}"
to_edge: ["$shift $S {all the way $way|$way as far as {possible|$it will go|$it goes|you can}|as far $way as {possible|$it will go|$it can go}|{straight|all the way||} to the $side edge $of_table|$way {until $it {reaches|hits|touches}|to} the edge $of_table}"]
from_edge: ["$shift $S {$way |}{until|so that|so} $it is $count from the $side edge $of_table"]

# By $amount from where the block is
plain_shifted_order: ["$shift $S $amount $way", "$shift $S $way {by ||}$amount"]
shifted_order:
  - "$shift $S {exactly |over |by |precisely |another |just ||||||}$amount $way"
  - "$shift $S $amount {further |more |over |straight |||||||}$way"
  - "$shift $S {over |||||}$way {by |by |by exactly |||}$amount"
  - "{$take $S $then {$shift|$shift|put} $that {$amount $way|$way {by |}$amount}|{put|place|set} $S $amount $way {of|from} {where $it is{ now|}|$its current {position|place|spot}}}"
twice_shifted_order:
  - "$shift $S $amount $way {and|and|,|then|, then|and then} $amount2 $way2"
  - "$shift $S $way {by |}$amount {and|,|then|and then} $way2 {by |}$amount2"
  - "{$shift $S $amount $way $then $shift $it $amount2 $way2|$S {goes |moves ||}{$amount $way {and|,} $amount2 $way2|$way $amount {and|,|} $way2 $amount2}}"
diagonally_shifted_order: ["$shift $S {$amount {diagonally |}{$way and $way2|$bearing}|diagonally $way and $way2 {by |}$amount}"]
shifted:
  - $order
  - $order
  - $order
  - $order
  - $asking
  - "{$S {goes|moves|should move|needs to move|should go|needs to go|needs to come|has to move|,|||}|{i want|i need|i'd like} $S{ moved| shifted|}} {$amount $way|$way {by ||}$amount}"
  - "{$amount $way {for|with} $S|$amount $way{ ,|} {move|goes} $S|give $S a {nudge|push} {of |}$amount $way}"
length: ["$number {cm|cm|mm|centimetres|centimeters|millimetres|inches}", "{half an inch|0.3 m|a centimetre|2.5 cm|1 cm|one inch}"]

# By $angle, in the $sense
clockwise: ["{clockwise|clockwise|clockwise|clockwise|cw|to the right|right|in the clockwise direction|clock wise}"]
anticlockwise: ["{counterclockwise|counterclockwise|anticlockwise|anticlockwise|counter clockwise|anti clockwise|ccw|to the left|left|in the counterclockwise direction}"]
by_angle: ["{by |by |through |exactly ||||}$angle $sense", "$sense {by |by |through |}$angle"]
plain_turn_order: ["$turning $S $by"]
turn_order: ["$turning $S $by{ in place| on the spot| where $it is| about $its centre| , seen from above||||||||||}", "$turning $S $by", "$take $S $then $turning $that $by"]
turned: [$order, $order, $order, $order, $asking, "{$S {turns|rotates|should be rotated|needs to turn|needs turning|needs to be turned|gets rotated|,|} $by|give $S {a |}$angle $sense{ turn| twist| rotation|}|{i want|i need} $S {turned|rotated} $by}"]
moved_and_turned:
  - "$move $then $turning $that $by"
  - "$move{ ,|} {rotated|turned|turning $it|rotating $it|and turned} $by"
turned_and_placed: ["$turning $S $by $then $put $that $dest"]

swap:
  - "{swap|swap|swap|switch|exchange|interchange|trade} {$S and $R{ around| over||||}|$S and $R|$S with $R|$S for $R|the {places|positions} of $S and $R}"
  - "{{make|have|let} $S and $R {swap|switch|trade|change|exchange} {places|positions|spots}|$S and $R {should |need to ||}{swap|switch|trade|change} {places|positions|spots}|$S {swaps|trades places|switches places} with $R}"
