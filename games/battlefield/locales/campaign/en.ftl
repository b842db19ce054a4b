world-title = The Campaign
world-blurb = Raise a general under Zheng Chenggong, in a world shared with other players.
world-rules =
    # Quests
    A ! offers a quest, and a ? waits for you. Click a quest in the tracker to walk to its next step.
    # Fighting
    Everyone who struck a foe earns all of his experience and silver, and has loot of their own. Falling costs nothing: unless you are revived, you return at the nearest merchant.
    # The elements
    Each beats the next: wood, earth, water, fire, metal, and wood again. Such a blow is 30% stronger, and 20% weaker the other way.
    # Crafts and trade
    Every camp has a forge, a stove and a vat for what you gather. Click another general to trade, or to invite him to your party.
    # The battle
    The general whom you last played enters a battle with his level, gear and fifth skill.
zone-gate = The gate
tab-xiamen = Xiamen
tab-hills = The hills
tab-yangtze = The Yangtze
tab-tayouan = Tayouan

option-generals = Generals
option-generals-own = Your own, from the campaign
option-generals-even = Evenly matched

channel-say = Say
channel-say-hint = To those nearby
channel-party = Party
channel-party-hint = To your party
channel-army = Army
channel-army-hint = To everyone in this zone
channel-world = World
channel-world-hint = To everyone in the campaign
channel-whisper = Whisper
channel-whisper-hint = A name, a space, your words

control-eat = Eat or drink to heal
control-bag = Bag
control-character = Character
control-journal = Journal
control-map = Map
control-party = Party

accept = Accept
decline = Decline
cancel = Cancel
close = Close
back = Back
keep = Keep
counted = { $item } ×{ $count }
silver = { $silver } silver
level-short = Lv { $level }
name-and-level = { $name } · Lv { $level }
ward =
    { $folk ->
        [porter] Porter
        [officer] Officer
        [fisher] Boatman
        [sapper] Sapper
        [pilot] Pilot
       *[other] Your charge
    }
ally-away = Away

gate-new = A new general
gate-motto = Xiamen. Zheng Chenggong is gathering his army.
gate-name = Name (2 to 12 letters)
gate-create = Enlist
gate-enter = Enter the world
gate-delete = Delete
gate-delete-yes = Delete for ever
gate-warning = Delete { $name }, with all that he owns? It cannot be undone.

attribute-health = Health
attribute-qi = Qi
attribute-attack = Attack
attribute-defence = Defence
attribute-resistance = Resistance
attribute-agility = Agility
attribute-luck = Luck
attribute-fortune = Fortune
rarity-common = Common
rarity-fine = Fine
rarity-rare = Rare
rarity-legendary = Legendary
place-weapon = Weapon
place-armour = Armour
place-helmet = Helmet
place-charm = Charm
kind-worn = { $rarity } · { $place } · Lv { $level }
kind-edible = { $rarity } · Provision
kind-material = { $rarity } · Material
kind-main = Chapter { $chapter } · Lv { $level }
kind-side = Side quest · Lv { $level }
effect-restores = Restores { $percent }% of health and qi
effect-boon = For { $time }: { $gains }
reward = Reward
reward-gains = { $experience } experience · { $silver } silver

station-forge = Forge
station-stove = Stove
station-vat = Wine vat
craft-forge = Forge
craft-cook = Cook
craft-brew = Brew
resource-ore = Ore
resource-herb = Herbs
resource-timber = Timber
resource-grain = Grain
resource-fish = Fish
toil-ore = Mining…
toil-herb = Picking herbs…
toil-timber = Cutting timber…
toil-grain = Reaping…
toil-fish = Fishing…
sight-chest = Treasure chest
sight-hermit = Wandering master
sight-cannon = Shore cannon
sight-border = To { $zone }
use-talk = Talk to { $name }
use-take = Pick up: { $name }
use-open = Open the chest
use-gather = Gather: { $name }
use-forge = Use the forge
use-stove = Cook at the stove
use-vat = Brew at the vat
use-browse = Buy and sell
use-fire = Fire the cannon

tracker-offered = See { $person }
need-nothing = You have the materials
need-item = Next: get { $item }
need-count = Next: get { $item } ({ $count })
need-craft = Next: { $verb } { $item }
way-click = Click to go · { $where }
way-going = On the way · { $where }
way-there = Click to go on
way-busy = Under way
way-bag = Click to open your bag
scene-escort = The way
scene-defend = Holding out
target-trade = Trade
question-party = { $name } invites you to a party.
question-trade = { $name } asks to trade with you.
told-invited = You have sent an invitation
told-solicited = You have asked to trade
advice-fallen = Another general can revive you. You lose nothing.
advice-wounded = Badly wounded: fall back, or eat ({ $eat })
watch-zone = { $target } or click: follow a general · { $forward } { $left } { $back } { $right } or the map: fly · wheel: zoom

notice-got = { $item } ×{ $count }
notice-got-gear = { $item }: press { $bag } to wear it
notice-silver = +{ $silver } silver
notice-experience = +{ $gain } experience
notice-level = You have reached level { $level }
notice-wore = You wear: { $item }
notice-ate = You have had: { $item }
notice-crafted = You have made: { $item }
notice-learnt = You have learnt { $skill }
notice-quest-taken = New quest: { $quest }
notice-quest-advanced = A step is done: { $quest }
notice-quest-done = Done: { $quest }
notice-quest-failed = Your charge has fallen. Try again
notice-page = A page of history is in your journal ({ $journal })
notice-beast = Fortune! { $beast } is about
notice-hermit = Fortune! A wandering master is about
notice-treasure = Fortune! You hear of a treasure
notice-marked = It is marked in violet on your map ({ $map })
notice-traded = The trade is done
notice-stocked = It is on your stall
notice-sold = Your stall sold { $item } for { $silver }

hermit-teaches = Few find me. Take { $skill }: it is now your fifth skill. You keep all that I teach, and choose among them on your character sheet ({ $character }).

refused-no-food = You have nothing that heals. Cook or buy some food.
refused-no-merchant = Stand by a merchant to sell.
refused-all-gathered = You have gathered all that there is here. It will soon grow back.

hint-quest = Your quest is at the right, under the map. Click it, and you walk there by yourself.
hint-roam = Move with { $forward } { $left } { $back } { $right }, or click the ground. Drag with the right button to look round. The wheel zooms.
hint-use = Click a person or a thing, or press { $interact } beside it, and again to answer. Someone with a ! has a quest for you.
hint-windows = At the bottom right are your bag ({ $bag }), character ({ $character }), journal ({ $journal }), map ({ $map }) and party ({ $party }). Escape closes them.

dialogue-shop = Buy and sell
dialogue-leave = Farewell
dialogue-finish = Finish the quest
dialogue-go-on = Go on
dialogue-brings = Hand over: { $item }

bag-advice = Click an item to wear, eat, sell or drop it.
bag-wear = Wear
bag-worn = You now wear: { $tip }
bag-bare = You wear nothing of this kind.
bag-eat = Eat or drink
bag-drop = Drop
bag-drop-yes = Drop it for ever

character-rank = { $general } · { $element } · Level { $level }
character-worn = Worn
character-bare = Army issue
character-take-off = Take off
character-secrets = Secret skills
character-ready = Ready: { $skill }
character-no-secrets = With fortune, you may meet a wandering master who teaches one.
character-retire = Change general

journal-quests = Quests
journal-history = History
journal-go = Go there
journal-abandon = Abandon
journal-abandon-yes = Abandon it, and lose its progress
journal-no-quests = You have done every quest. Take your general to the battlefield!
journal-locked = Not yet unlocked
journal-no-pages = Each side quest that you finish unlocks a page of history.

map-advice = Click anywhere to walk there.
map-surveying = Drawing the map…
legend-person = Person
legend-station = Workplace
legend-resource = Resource
legend-fortune = Fortune
legend-foe = Foe

party-empty = A party of up to five shares quests and loot. Type a general's name, or click him in the world.
party-name = A general's name
party-invite = Invite
party-leave = Leave the party
party-leader = Leader
party-dismiss = Dismiss

shop-buy = Buy
shop-sell = Sell
shop-buy-for = Buy { $count } for { $silver }
shop-sell-for = Sell { $count } for { $silver }
shop-advice = Click an item to see its price.

workshop-needs = It needs
workshop-held = In your bag: { $count }

trade-title = Trading with { $name }
trade-theirs = You get these, and { $silver } silver
trade-mine = You give these, and { $silver } silver
trade-confirmed = Confirmed
trade-unconfirmed = Not confirmed
trade-advice = Click to add one, or above to take back
trade-rest = The rest of your bag
trade-silver = Silver to give
trade-add-all = Add the whole stack
trade-confirm = Confirm
trade-waiting = Waiting…

market = Market
market-all = Every stall
market-mine = My stall
market-search = Search by name
market-searching = Searching…
market-empty = Nothing is for sale here. To sell something yourself, choose Sell.
market-no-match = Nothing of that name is for sale.
market-back = Back
market-on = Next
stall-of = { $name }'s stall
stall-advice = Click what you want to sell
stall-price-of = The price of one { $item }
stall-price = Price of one, in silver
stall-used = Stall: { $used }
stall-stock = Offer { $count } for { $silver }
stall-take-back = Take back
stall-collect = Collect { $silver } silver
stall-empty = Your stall is empty. Stock it under Sell, and it goes on selling while you are away.
