title = The Battlefield
blurb = Lead a general up the valley, and defeat the soldiers who hold it.

objective = Defeat every soldier: { $count } left
health = Health { $health } / { $most }
help-move = { $forward } { $left } { $back } { $right }: move
help-strike = { $strike } or click: strike
help-look = Right drag, { $turn-left } { $turn-right }: look; wheel: zoom
help-dodge = Step out of a red ring to dodge
help-watch = { $follow }: follow the next general
following = Following { $name }
fallen = You have fallen
returning = Back at camp in { $seconds } s

option-difficulty = Soldiers
option-difficulty-normal = Steady
option-difficulty-easy = Quick to flee
option-difficulty-hard = Stubborn

soldier-alerted = !
soldier-fleeing = Fleeing

valley-taken = The valley is taken.

general-metal = The Iron Mask
general-wood = The Pheasant Plume
general-water = The Twin Tides
general-fire = The Fire Lance
general-earth = The Tiger Shield

control-forward = Forward
control-left = Left
control-back = Back
control-right = Right
control-strike = Strike
control-turn-left = Look left
control-turn-right = Look right
control-follow = Follow the next general
