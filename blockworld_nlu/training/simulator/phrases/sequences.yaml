# Several moves. $a is made before $b. $a_ing and $a_done are "putting ..." and "you have put ...".
next_step: ["{, then|, then|, then|then|then|and then|and then|, and then|and|and|, and|,|.|.|. then|. next ,|. after that ,|. now|, after that|. afterwards ,|and after that|. once that is done ,|. when that's done ,|. also|, next|, and afterwards|. and then|, and also}"]
last_step: [$next_step, $next_step, "{, and finally|. finally ,|and finally|, and lastly|. last ,|, finally|. to finish ,|, and last of all}"]
# Before a step that leaves out its verb
next_without_verb: ["{and|and|,|,|, and|, then|, then|then|and then|.|, followed by}"]
first: ["", "", "", "", "{first|first|first ,|firstly ,|to start ,|first of all|two things ,}"]
also: ["", "", "", "", "", "", "", "", "{too|as well|afterwards|next|after that}"]
numbering: ["{$n .|$n .|$n|step $n ,|step $n .}"]
in_order:
  - "$a {before you $b|before $b_ing|before $b_ing|first , then $b|first and then $b|first . then $b}"
  - "{after $a_ing|after you $a|once $a_done|after $a_done|when $a_done|having $a_past}{ ,| ,|} $b"
reversed:
  - "$b{ ,|} {after $a_ing|after $a_ing|after you $a|after $a_done|once $a_done|but only after $a_ing|but only after you $a|after first $a_ing}"
  - "$b{ ,| ,| .|} {but first|but first ,|but before that|but before that ,|before that ,|but before you do ,|but before doing that|but start by making sure to|first , though ,} $a"
  - "$b{ ,| .} {but |but |oh and |}$a {first|first|beforehand|before that}"
  - "{before you $b|before $b_ing|prior to $b_ing}{ ,| ,|} {first |||}$a{ first||||}"
# $base stays. $rest is a list of the blocks that go on it, lowest first; $all begins with $base.
# $above is $rest, highest first, and $down ends with $base.
build: ["{build|make|build|make|create|form} {me |||||}a $tower"]
tower_upward:
  - "{stack|stack|stack up|pile up|pile|$build of|$build {with|from|out of|using}} $all{ ,|} {from bottom to top|bottom to top|from the bottom up|bottom up|bottom first|in that order from the bottom|in that order|starting from the bottom|going up}"
  - "{$build|stack|stack them|stack these|$tower}{ ,|} {from bottom to top|bottom to top|from the bottom up|bottom first}{ ,|} $all"
  - "{$build|$build|stack them|stack}{ ,| with| with| .} $base {at the bottom|on the bottom|as the base|at the base|first}{ ,| , then| , then| and} $layers"
  - "{$build on|on|on top of|starting {from|with|on}} $base{ ,|} {stack|add|pile|put} $rest{ in that order| , in that order| on top||}"
  - "{stack|stack|pile|put} $rest {on|on top of|onto} $base{ , in that order| in that order|||}"
tower_downward:
  - "{stack|stack|stack up|$build of|$build with} $down{ ,|} {from top to bottom|top to bottom|from the top down|top first|going down}"
  - "{$build|stack|stack them}{ ,|} {from top to bottom|top to bottom|from the top down}{ ,|} $down"
  - "{stack|stack|$build ,|$build with|$build of|i want} $chain"
  - "{$build|stack them}{ ,| with| with} $layers_down{ ,| and| , and} $base {at the bottom|on the bottom|as the base}"
tower_without_order: ["{stack|stack up|pile up|$build of|$build with|$build from} $all"]
upper_layer: ["{on top|on top|at the top|on the very top|last||}"]
middle_layer: ["{in the middle|in the middle|next|||}"]
# The blocks of $rest all make the same $shift
together: ["{move|move|shift|slide|push} {both |||}$rest {each |both |||||}{$amount $way|$way {by |}$amount}{ each|||||}"]
you_have: ["{you have|you have|you've}"]
