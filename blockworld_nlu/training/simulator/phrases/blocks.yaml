# Ways to call one block. $name and $colour are its own; $other is a phrase for some other block.
noun: [block, block, block, cube, "{box|piece|brick|tile|one|one|object|item|thing|part|square|guy}"]
plain_noun: [block, block, block, one, "{box|box|piece|brick|one|object|item|thing|square}"]
prism: ["{prism|prism|pyramid|pyramid|tetrahedron|triangle|wedge|roof|cone}"]
tower: ["{stack|stack|tower|tower|pile|pillar|stack|tower|{building|structure}}"]
the: [the, the, the, the, the, the, "{that|this|||}"]
which_is: ["", "", "", "{that is|which is|that's|sitting|placed|located|that sits|that is sitting|currently|standing|lying|resting|which is placed}"]
pair: ["the {(two) |(two) |(2) |}{~$colour~ ^{blocks|ones|cubes[is:cube]}|~$colour~ ^blocks|^{prisms|pyramids}[is:prism]|^{towers|stacks}[is:stack]}"]
bare: ["~^$label~"]
named:
  - "~^$name~"
  - "~^$name~"
  - "~^$name~"
  - "the ~^$name~"
  - "{the|the|the|that|} ~^$name~ {$noun|$noun|logo}"
  - "{block|block|cube|box|the {block|cube|one} {called|named|labelled|labeled|marked|that says|with}|{the |}letter} ~^$name~"
named_and_coloured: ["$the ~$colour~ ~^$name~{ $noun||}", "{the |}~^$name~ , the ~$colour~ one ,", "{the |}~$colour~ block ~^$name~"]
numbered:
  - "~^$name~"
  - "~^$name~"
  - "block ~^$name~"
  - "{block|cube|box|tile|piece} {number |# |no. ||}~^$name~"
  - "{number|number|#|#|no.|the {block|one|cube} {numbered|marked|labelled|with the number|with a}} ~^$name~"
  - "the {number |||}~^$name~ {block|cube|box|}"
coloured:
  - "{the |||}~^$colour~"
  - "$the $coloured_kind"
  - "$the $coloured_kind"
  - "$the $coloured_kind"
  - "{the ^$plain_noun {that is|which is|that's|coloured|painted|in} ~$colour~|the {^$prism[is:prism]|^$prism[is:prism]|^cube[is:cube]}}"
coloured_kind:
  - "~$colour~ ^$plain_noun"
  - "~$colour~ ^$plain_noun"
  - "~$colour~ {coloured |colored |||||}^{block|cube[is:cube]|cube[is:cube]}"
  - "~$colour~ {^$prism[is:prism]|^$prism[is:prism]|^cube[is:cube]|triangular ^block[is:prism]}"
kind:
  - "^$plain_noun"
  - "{^block|^block|^cube[is:cube]|^cube[is:cube]|^$prism[is:prism]|~^$name~|~^$colour~|^{tile|letter|piece|number}}"
  - $coloured_kind
  - $coloured_kind
last_moved_pronoun: ["[is:last_moved]{^it|^it|^it|^it|^it|^that|that ^one|that ^block|this ^one}"]
last_moved:
  - "[is:last_moved]the {last|previous|same|most recent|latest} ^$plain_noun{ you moved| you placed| that you moved| you touched| moved||}"
  - "[is:last_moved]{the|that} ^$plain_noun {that |||}{you|we} {just {moved|placed|put down|picked up|touched|handled|set down}|{moved|placed|touched} {last|before|just now|previously|most recently|a moment ago}|last moved}"
  - "[is:last_moved]{that same ^$plain_noun|^{what|whatever} you {just moved|moved last}|the {previously|last} moved ^block}"
other_than_last: ["[is:not_last_moved]the {other|other|remaining} $kind"]
contrasted: ["[other]the {other|other|other|remaining} $kind"]
pronoun: ["[same]{^it|^it|^it|^it|^it|^it|^that|that ^one|that ^block|this ^block|the ^block|the same ^block|^this}"]

described:
  - "$the $extreme $kind{ on the $table||||||}"
  - "$the $extreme $kind"
  - "$the $kind $which_is $placed"
  - "$the $kind $which_is $placed"
  - "$the $superlative $kind"
  - "the {{closest|nearest}[most:south] $kind to me|{farthest|furthest}[most:north] $kind from me|{closest|nearest} $kind to <[to:nearest]$other>|{farthest|furthest} $kind from <[to:farthest]$other>}"
  - "$the $kind $which_is $related"
  - "$the $kind $which_is $related"
  - "$the $kind $which_is $related"
  - "{{^whatever|^whatever|^what|^whichever one|whichever $kind|whatever $kind} {is|is|is sitting|sits|lies}|^whatever's} {$related|$related|$placed}"
  - "$the $ordinal {$kind from $start|$kind from $start|$kind {counting|starting} from $start|$superlative $kind}"
  - "$the $kind {that is |which is ||}$ordinal from $start"
  - "{$the $lone $kind|$the $kind {$alone|$alone|with nothing on {it|top|top of it}[is:top]}|$the $extreme $kind $which_is $related|$the $kind $related {and |}$placed}"
  - "the $extreme {one |||}of the {(two) |(three) ||}{~$colour~ |~$colour~ |}^{blocks|cubes[is:cube]|ones}"
  - "{the |the |}$layer {of|of|in|on|from} <[to:in_stack]$stack>"
  - "$the $kind $which_is {{on|at|from} {the |}top of[is:top]|{at|on} the {bottom|base} of[is:bottom]|in|atop[is:top]|on[is:top]} <[to:in_stack]$stack>"
layer:
  - "{top|top|topmost|uppermost|highest|upper}[is:top] $kind"
  - "^top[is:top]"
  - "{{bottom|lowest|base|lower}[is:bottom] $kind|^{bottom|base}[is:bottom]|middle[most:middle] $kind}"
superlative:
  - "{leftmost|leftmost|left most|westernmost|westmost|furthest left|farthest left}[most:left]"
  - "{rightmost|rightmost|right most|easternmost|eastmost|furthest right|farthest right}[most:right]"
  - "{nearest|closest|nearest|closest|southernmost|southmost}[most:south]"
  - "{farthest|furthest|farthest|furthest|northernmost|northmost|most distant}[most:north]"
superlative/stacking: ["{{highest|highest|topmost|uppermost}[most:high]|lowest[most:low]}"]
superlative/flat: ["{{topmost|top most|uppermost|highest}[most:north]|{bottommost|bottom most|lowest}[most:south]}"]
extreme:
  - $superlative
  - $superlative
  - $superlative
  - "{{left|left hand|far left|western}[most:left]|{right|right hand|far right|eastern}[most:right]}"
  - "{{near|nearer|closer|southern}[most:south]|{far|farther|further|northern}[most:north]|{middle|middle|centre|center|central|centermost}[most:middle]}"
  - "{$corner_name{ corner|||}|$front_or_back{ most||||}|corner[is:corner]}"
  - "$corner_name{ most||||}"
extreme/flat: ["{{top|upper}[most:north]|{bottom|lower}[most:south]}"]
front_or_back/speaker: ["{front[most:south]|front[most:south]|frontmost[most:south]|back[most:north]|back[most:north]|rear[most:north]|rearmost[most:north]}"]
front_or_back/robot: ["{[most:north]front|[most:south]back|[most:south]rear}"]
corner_name:
  - "{{top|upper|far} left|north west|northwest|northwestern|northwesternmost}[most:north_left]"
  - "{{top|upper|far} right|north east|northeast|northeastern|northeasternmost}[most:north_right]"
  - "{{bottom|lower|near} left|south west|southwest|southwestern|southwesternmost|left bottom}[most:south_left]"
  - "{{bottom|lower|near} right|south east|southeast|southeastern|southeasternmost|right bottom}[most:south_right]"
corner_name/speaker: ["{front left[most:south_left]|front right[most:south_right]|back left[most:north_left]|back right[most:north_right]}"]
corner_name/robot: ["{front left[most:north_left]|front right[most:north_right]|back left[most:south_left]|back right[most:south_right]}"]
edge_name: ["{left[most:left]|right[most:right]|{far|top|north}[most:north]|{near|bottom|south}[most:south]|$front_or_back}"]
closest: ["{closest to|closest to|nearest|nearest to|nearest to|near|near to|close to|closer to|the closest to|by}"]
farthest: ["{farthest|furthest|farthest|furthest|the furthest|most}"]
placed:
  - "{$farthest {to the |to the |on the |to my |}|{on|on|to|at} the {far |very |||}|on my |all the way {to|on} the }{left[most:left]|right[most:right]}"
  - "{$farthest {to the |}{west[most:left]|east[most:right]|north[most:north]|south[most:south]}|{leftmost[most:left]|rightmost[most:right]}|{at|in} the $front_or_back|{furthest|farthest} {to the |}$corner_name}"
  - "{{closest|nearest|closer|nearer} {to |to |}{me|me|us}[most:south]|{farthest|furthest|further|farther} {away|from me|from me|away from me}[most:north]}"
  - "{$closest|$closest|in|in|at|on} the $corner_name{ corner| corner| corner|} $of_table"
  - "{$closest|$closest|at|along|on} the $edge_name {edge|edge|side|border} $of_table"
  - "{$closest the $edge_name|{$closest|$closest|at} the $middle[most:centre] $of_table|in the $middle of the $table[most:centre]|in the $middle[most:middle]}"
  - "{in {the|the|a} corner[is:corner]|{on|at} the {edge|border|margin}[is:edge]|$closest {the|a} corner[most:corner]|$closest the edge[most:edge]} $of_table"
placed/stacking: ["{on the {table|floor|ground}[is:bottom]|{highest up|highest off the table}[most:high]|in a $tower[is:stacked]|on top[is:top][is:stacked]}"]
placed/flat: ["{{at the top|furthest up|highest up}[most:north]|{at the bottom|furthest down}[most:south]}"]
related:
  - "{$closest|$closest|$closest} <[to:nearest]$other>"
  - "{{farthest|furthest|farthest|furthest|further|farther} {away |}from <[to:farthest]$other>|between <[to:between]$other> and <[to:between]$other>|in the same {row as <[to:in_row]$other>|column as <[to:in_column]$other>}}"
  - "$just {$left_rel <[to:left]$other>|$right_rel <[to:right]$other>}"
  - "{$just {$north_rel <[to:north]$other>|$south_rel <[to:south]$other>}|{next to|next to|beside|touching|adjacent to} <[to:next_to]$other>}"
related/stacking:
  - "{on|on|on top of|on top of|atop|above|on the top of|from the top of} <[to:on]$other>"
  - "{on|on|on top of|on top of|from|stacked on} <[to:on]$other>"
  - "{{under|underneath|beneath|holding up|supporting} <[to:under]$other>|with <[to:under]$other> on {it|top|top of it}|in the same $tower as <[to:in_stack]$other>}"
ordinal: ["{second[nth:1]|second[nth:1]|2nd[nth:1]|third[nth:2]|third[nth:2]|fourth[nth:3]|fifth[nth:4]|first}"]
start: ["{the left[most:left]|the left[most:left]|the right[most:right]|the right[most:right]|me[most:south]|the $front_or_back|the far {end|edge|side}[most:north]}"]
start/flat: ["the {top[most:north]|bottom[most:south]}"]
lone: ["{{single|lone|solitary|loose|unstacked|individual|isolated}[is:single]|stacked[is:stacked]|{uncovered|exposed|free}[is:top]|only}"]
alone: ["{on its own|by itself|standing alone|that is alone|that stands alone}[is:single]"]
stack:
  - "[is:stack]$the {^$tower{ of blocks| of cubes||||}|^$tower|^$tower|^$tower of ({two|three|four}){ blocks|}|({two|three|four}) {block|story|high|cube} ^$tower}"
  - "[is:stack]$the {{tall|taller|tallest|tallest|highest|higher|big|biggest|bigger}[most:tall]|{short|shorter|shortest|lowest|small|smaller|smallest}[most:short]} ^$tower"
  - "[is:stack]$the {$extreme ^$tower|^$tower $placed|^$tower $closest <[to:nearest]$other>}"
  - "[is:stack]$the {~$colour~|~$colour~ {and |}~$colour2~} ^{$tower|$tower|blocks|cubes}"
  - "[is:stack]$the ^$tower {{with|that has|containing|that contains|holding} <[to:in_stack]$other>{ in it| at the bottom| on top| at its base||}|{that |where |}<[to:in_stack]$other> is{ in| part of|}|on <[to:in_stack]$other>}"
# As a reference
stack_or_top: [$stack, $stack, "the ^top[is:top] of <[to:in_stack]$stack>"]
