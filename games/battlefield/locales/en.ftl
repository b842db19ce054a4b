title = The Battlefield
blurb = Lead a general up the valley, and defeat the soldiers who hold it.

objective = Defeat every soldier: { $count } left
health = Health { $health } / { $most }
help-move = W A S D: move
help-strike = Space or click: strike
help-look = Right drag, Q E: look round
help-dodge = Step out of a red ring to dodge
help-watch = Tab: follow the next general
following = Following { $name }
fallen = You have fallen
returning = Back at camp in { $seconds } s

valley-taken = The valley is taken.
