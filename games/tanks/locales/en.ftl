title = Tanks
blurb = Drive an iron-clad war cart round the fort, and lob shells at everyone else.
rules =
    # The match
    Every tank fights for itself. Wrecking another scores a point. The first to reach the target wins, or whoever leads when time runs out. Bots drive the tanks that nobody has taken.
    # Shells
    Shells fly in an arc, over walls, to the ring under your pointer. They take about a second, so aim where your enemy is going. A blast hurts most at its centre, and your own can hurt you.
    # Coming back
    A wrecked tank returns after three seconds. It cannot be hurt for a moment, or until it fires.
    # The fort
    The garden's gates open as you come near. The ferry carries you over the pond, in which tanks sink. Whoever knocks you in scores.
    # Pickups
    The gourd repairs your tank. For ten seconds, the three shells give you a volley, the great bomb a wider blast, and the rocket more speed.

option-tanks = Tanks
option-tanks-2 = 2 tanks
option-tanks-4 = 4 tanks
option-tanks-6 = 6 tanks
option-tanks-8 = 8 tanks
option-score = Points to win
option-score-3 = First to 3
option-score-5 = First to 5
option-score-10 = First to 10
option-score-20 = First to 20
option-seconds = Time limit
option-seconds-60 = 1 minute
option-seconds-180 = 3 minutes
option-seconds-300 = 5 minutes
option-seconds-600 = 10 minutes
option-bots = Bots
option-bots-easy = Easy bots
option-bots-normal = Normal bots
option-bots-hard = Hard bots

tank-sun = Red Sun
tank-moon = Blue Moon
tank-mountain = Green Hill
tank-star = Gold Star
tank-lightning = Violet Bolt
tank-diamond = Jade Tile
tank-cross = Orange Cross
tank-hourglass = Pink Drum

clock = { $time }  ·  first to { $target }
standing = { $score }   { $name }
feed-wrecked = { $by } wrecked { $name }
feed-sunk = { $by } sank { $name }
feed-backfired = { $name } backfired
feed-drowned = { $name } went for a swim
you-wrecked = You wrecked { $name }!
wrecked = Wrecked!
returning = Back in { $seconds } s
health = Armour { $health }
power = { $name }: { $seconds } s
pickup-repair = Repaired
pickup-volley = Volley
pickup-thunder = Thunder bomb
pickup-rockets = Rockets

hint-drive = { $forward } { $left } { $back } { $right } or arrows: drive
hint-fire = Point to aim; click or { $fire } to fire
hint-lead = Shells take a moment: aim ahead
hint-watch = { $follow }: follow the next tank
following = Following { $name }
watch-next = Next tank
watch-all = Whole arena

won = { $name } wins with { $score }.
drawn = The lead is shared at { $score }.

control-forward = Drive up
control-left = Drive left
control-back = Drive down
control-right = Drive right
control-fire = Fire
control-follow = Follow the next tank
