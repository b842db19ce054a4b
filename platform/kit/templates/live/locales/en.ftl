title = Pearl race
blurb = Run for the pearl with W, A, S and D. Ten pearls win.
rules = Whoever reaches the pearl takes it, and another appears. The first to take ten wins.
ten-pearls = That was the tenth pearl.
up = Run up
left = Run left
down = Run down
right = Run right
