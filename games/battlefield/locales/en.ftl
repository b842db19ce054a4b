title = The Battlefield
blurb = Lead a general into a fight for banners, five a side or among thousands.

side-zheng = Zheng army
side-qing = Qing army
short-zheng = Zheng
short-qing = Qing

option-field = Battle
option-field-battle = Five a side
option-field-grand = Grand battle
option-bots = Bots in empty places
option-bots-normal = Normal bots
option-bots-easy = Easy bots
option-bots-hard = Hard bots
option-bots-none = No bots
option-difficulty = Soldiers, five a side
option-difficulty-normal = Steady soldiers
option-difficulty-easy = Timid soldiers
option-difficulty-hard = Stubborn soldiers

map-faulty = This table’s map cannot be shown: { $cause }

battle-won-zheng = The Zheng army wins, { $most } to { $least }.
battle-won-qing = The Qing army wins, { $most } to { $least }.
battle-drawn = Both armies have { $most } points.

element-metal = Metal
element-wood = Wood
element-water = Water
element-fire = Fire
element-earth = Earth
general-metal = Iron Mask
general-wood = Pheasant Plume
general-water = Twin Tides
general-fire = Fire Lance
general-earth = Tiger Shield
role-metal = Heavy blows
role-wood = Archer, healer
role-water = Ambusher
role-fire = Burning ground
role-earth = Guards, stuns
about-metal = Wades in with a horse-cutting sabre. A good first general.
about-wood = Shoots from far off, snares pursuers, and heals with herbs.
about-water = Quick and frail. Vanishes in mist, and strikes from hiding.
about-fire = Sets the ground alight, and drives enemies off a banner.
about-earth = Hard to fell. Shields allies, and stuns whoever comes near.

choose = Choose your general
choose-time = You fight for the { $army }. The battle waits { $seconds } s for you.
choose-late = You fight for the { $army }. The battle is under way.
choose-in-camp = The change is made when you are next in camp.
choose-cycles = { $element } general: beats { $beats }, fears { $fears }, combines with { $fed } and { $feeds }.
choose-confirm = March out
choose-close = Done

skill-tip = { $name }: { $about } { $qi } qi, every { $seconds } s.
attack-tip = { $name }: { $about }
bombs = ×{ $count }
skill-sabre = Sabre
about-sabre = a wide sweep.
skill-horse-cutter = Horse Cutter
about-horse-cutter = a great cleave that halves the enemy's guard.
skill-whirlwind = Whirlwind
about-whirlwind = hits and slows all round you.
skill-iron-charge = Iron Charge
about-iron-charge = rushes through enemies and stuns them.
skill-mountain-splitter = Mountain Splitter
about-mountain-splitter = a slow, huge wave that pierces all in line.
skill-arrow = Arrow
about-arrow = a shot from far off.
skill-willow-piercer = Willow Piercer
about-willow-piercer = a long shot through all in line.
skill-vine-snare = Vine Snare
about-vine-snare = roots enemies to the spot.
skill-healing-herbs = Healing Herbs
about-healing-herbs = heals allies who stand among them.
skill-arrow-rain = Arrow Rain
about-arrow-rain = wounds and slows over a wide area.
skill-twin-cut = Twin Cut
about-twin-cut = quick cuts.
skill-undertow = Undertow
about-undertow = a deep cut that slows one enemy.
skill-torrent = Torrent
about-torrent = dashes through enemies, or away from them.
skill-mist-veil = Mist Veil
about-mist-veil = hides and hastens you. Your next blow is an ambush.
skill-maelstrom = Maelstrom
about-maelstrom = a whirlpool of blades all round you.
skill-lance-thrust = Lance
about-lance-thrust = a long thrust.
skill-dragon-breath = Dragon's Breath
about-dragon-breath = a jet of flame that sets enemies burning.
skill-fire-pot = Fire Pot
about-fire-pot = leaves the ground burning.
skill-fire-crow = Fire Crow
about-fire-crow = a rocket that bursts on the first it meets.
skill-sea-of-fire = Sea of Fire
about-sea-of-fire = burns the ground far round you.
skill-spear-jab = Spear
about-spear-jab = a jab from behind the shield.
skill-shield-bash = Shield Bash
about-shield-bash = stuns one enemy.
skill-tiger-leap = Tiger Leap
about-tiger-leap = springs on enemies and slows them.
skill-rattan-wall = Rattan Wall
about-rattan-wall = you and allies nearby take much less damage.
skill-earthquake = Earthquake
about-earthquake = stuns all round you.
skill-thunderclap = Thunderclap
about-thunderclap = lightning that stuns.
skill-war-cry = War Cry
about-war-cry = allies nearby hit harder and run faster.
skill-golden-elixir = Golden Elixir
about-golden-elixir = heals a quarter of your health.
skill-thunder-bomb = Thunder Bomb
about-thunder-bomb = a heavy blast where it falls.
skill-wildfire = Wildfire
skill-eruption = Eruption
skill-iron-forest = Iron Forest
skill-frost-blades = Frost Blades
skill-spring-flood = Spring Flood
skill-war-axe = War Axe
skill-rockfall = Rockfall
skill-bronze-drum = Bronze Drum
skill-glaive = Glaive
skill-banner-charge = Banner Charge
skill-arrow-storm = Arrow Storm
skill-rapier = Rapier
skill-volley = Volley
skill-grenade = Grenade
skill-claw = Claw
skill-pounce = Pounce
skill-tail-sweep = Tail Sweep
skill-broadside = Broadside
skill-shore-cannon = Shore Cannon

order-follow = Follow: your squad keeps with you, and hides when you do.
order-hold = Hold: your squad stands here, and slows an enemy's taking of a banner.
order-charge = Charge: your squad rushes at your target.
challenge-tip = Challenge: call an enemy general out to a duel. The winner's army gains morale, and refusing costs some.
challenge-question = { $name } calls you out to a duel! ({ $seconds })
challenge-accept = Accept ({ $key })
challenge-refuse = Refuse ({ $key })

health = Health
qi = Qi
morale = Morale
target-weaker = Weak to you
target-stronger = Strong vs you
ally-fallen = Down
ally-partner = Combo
banner-0 = West Hill
banner-1 = the Centre
banner-2 = East Hill
banner-letter-0 = W
banner-letter-1 = C
banner-letter-2 = E

soldier-ming = Zheng soldier
soldier-qing = Qing soldier
soldier-hill = Hill guard
soldier-dutch = Musketeer
soldier-captain = Captain
soldier-alerted = !
soldier-fleeing = Fleeing
creature-chieftain = Hill Chieftain
creature-commander = Liang Huafeng
creature-governor = Frederick Coyett
creature-tiger = South China Tiger
creature-alligator = Yangtze Alligator
creature-leopard = Clouded Leopard
creature-warship = Dutch Warship
creature-dummy = Straw Dummy

number-ambush = Ambush! { $damage }
number-critical = { $damage }!
number-dodged = Dodged
number-healed = +{ $health }

prompt-revive = { $key }: Revive
prompt-weapon = { $key }: Weapon
prompt-armour = { $key }: Armour
prompt-helmet = { $key }: Helmet
prompt-supplies = { $key }: Supplies
prompt-munitions = { $key }: Bombs
prompt-scroll = { $key }: Scroll
gain-weapon = A better weapon
gain-armour = Better armour
gain-helmet = A better helmet
gain-supplies = Health, qi and squad restored
gain-munitions = Thunder bombs
gain-scroll = A new skill
gain-doubled = Fortune! { $gain }, twice

news-waiting = Others are choosing: { $seconds } s
news-start = Take the banners!
news-fallen = You have fallen. Back at camp in { $seconds }
news-fallen-advice = An ally can revive you. { $general }: change general
news-hidden = Hidden: your next blow is an ambush
news-challenged = You call out { $name }
news-refused = { $name } dares not fight you
news-duel = Duel with { $name }: { $seconds }
news-duel-won = You have won the duel!
news-routed = Your squad has broken
news-revived = { $name } has revived you
news-wounded = Badly wounded: fall back and rest

prop-drum = War drum
prop-drum-blurb = In a battle, you and the allies near you run faster and hit harder for 5 seconds.
prop-drum-refused = The drum is for a battle under way, once a minute, and not while you are down or in a duel.

feed-captured = The { $army } takes { $banner }
feed-felled = { $doer } felled { $other }
feed-revived = { $doer } revived { $other }
feed-rallied = { $doer } beat the war drum
feed-routed = { $doer }'s squad broke
feed-refused = { $doer } refused a duel
feed-accepted = { $doer } duels { $other }
feed-won-duel = { $doer } won the duel
feed-combined = { $skill }: { $doer } + { $other }

refused-cooling = Not ready yet
refused-qi = Not enough qi
refused-empty = Find a scroll or bombs first
refused-no-target = No enemy in reach
refused-no-sight = You cannot see that place
refused-unreachable = There is no way there
refused-no-rival = No enemy general is near enough to hear
refused-wounded = Both need half their health to duel
refused-no-ground = A duel needs open ground between you

scoreboard-army = { $army }
scoreboard-winner = { $army }: victory
column-felled = Felled
column-falls = Falls
column-damage = Damage
column-banners = Banners
column-revivals = Revived
column-combined = Combos
column-merit = Merit

watch-help = { $target } or click: follow a general · { $forward } { $left } { $back } { $right }: fly · wheel: zoom · { $scores }: scores
watch-lost = That general is out of sight. { $target }: follow another

hint-skip = { $hint }: got it
hint-move = Head for a banner. Move with { $forward } { $left } { $back } { $right }, or click the ground or the map.
hint-banners = Stand in a banner's circle with no enemy in it to take it. Each banner that you hold scores every second.
hint-attack = Click an enemy to attack, or hold { $strike }. { $target } picks a target. Step out of red outlines.
hint-skills = { $skill-1 } to { $skill-4 } use your skills on your target. Point at one below to read what it does.
hint-revive = An ally has fallen. Go to them, press { $interact }, and stay for three seconds.
hint-pickup = Press { $interact } to take a pickup. What it gives lasts for the battle.
hint-hiding = Reeds and woods hide you from enemies more than 6 m away. Your first blow from hiding is 50% stronger.
hint-combining = Hit an enemy with a skill just as an ally marked Combo does, and a combined skill fires.
hint-look = Drag with the right button, or hold { $turn-left } or { $turn-right }, to look round. The wheel zooms, and { $scores } shows the scores.
hint-squad = Your squad takes orders: { $follow } to follow, { $hold } to hold and { $charge } to charge.
hint-challenge = Press { $challenge } to call an enemy general out. Nobody else can touch a duel.

control-forward = Forward
control-left = Left
control-back = Back
control-right = Right
control-turn-left = Look left
control-turn-right = Look right
control-target = Next target
control-strike = Attack
control-skill-1 = Skill 1
control-skill-2 = Skill 2
control-skill-3 = Skill 3
control-skill-4 = Skill 4
control-scroll = Scroll's skill
control-bomb = Bomb
control-interact = Pick up, or revive
control-follow = Squad: follow
control-hold = Squad: hold
control-charge = Squad: charge
control-challenge = Challenge, or accept
control-refuse = Refuse a challenge
control-general = Change general
control-scores = Scores
control-hint = Dismiss a hint

bot-0 = General Gan
bot-1 = General Wan
bot-2 = General Chen
bot-3 = General Liu
bot-4 = General Zhou
bot-5 = General Ma
bot-6 = General Huang
bot-7 = General Lin
bot-8 = General Hong
bot-9 = General Yang
bot-10 = General Wu
bot-11 = General Xiao
bot-12 = General Guo
bot-13 = General Su
bot-14 = General Han
bot-15 = General Tang

rules =
    # Winning
    Each banner that your army holds scores a point a second, and felling a general scores six. The first army to 1,000 wins, or the leader after ten minutes.
    # The elements
    Each beats the next: wood, earth, water, fire, metal, and wood again. Such a blow is 30% stronger, and 20% weaker the other way.
    Each feeds the next: wood, fire, earth, metal, water, and wood again. An ally within 12 m who feeds you adds 10%. If two such allies hit one enemy with skills within 2 s, their combined skill fires.
    # The ground
    Reeds and woods hide you, and a blow from hiding is 50% stronger. One from 3 m higher is 10% stronger. Walls and rocks stop missiles. Your camp heals you, and nobody can hurt you there.
    # Duels and morale
    A challenge that is accepted restores both generals, and shuts them in a ring for up to 30 s. The winner's army gains morale and points. Morale brings back qi, hurries the taking of banners, and keeps squads from breaking.
