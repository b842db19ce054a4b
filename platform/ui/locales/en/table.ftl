## The game window

window-title = { $game } · { $subject } · Yanwu
window-title-turn = Your turn · { $title }
seat-owner = The table’s owner
seat-remove = Remove from the table
seat-you = { $name } (you)
seat-ready = Ready
seat-not-ready = Not ready
seat-away = Away
seat-score = Score { $score }
seats-free = { $count ->
        [one] 1 seat free
       *[other] { $count } seats free
    }
seats-free-with-bots = Bots play too. Room for { $count } more.
seats-and-bots = { $count ->
        [0] Bots only
        [one] 1 player, and bots
       *[other] { $count } players, and bots
    }
add-computer = Add a computer player:
ready = Ready
not-ready = Not yet
rematch = Rematch
prompt-ready = Ready to play?
prompt-more-players = Waiting for more players
prompt-others = Waiting for the others
prompt-spectator = Waiting for the game to start
prompt-next-pairing = Your next pairing is coming, if the tournament has time for one.
you-won = You win!
you-lost = You lose
drawn = A draw
all-lost = No player won
winners = { $names } won
name-separator = {", "}
chat-empty = No messages yet. Press Enter to say hello.
chat-placeholder = Say something
not-in-control = Another window has taken over this seat. This one only watches.
table-gone = You are no longer at this table
server-stopped = The server has stopped. Waiting for it to come back…
lost-in-restart = This table did not outlast the server’s restart. A game that is cut short counts for nobody.
leave-warning-alone = Nobody else is playing, so the game ends here, and does not count.
departure-removed = The table’s owner has removed you. You can come back if they invite you.
seat-autopilot = On auto-play
seat-stand-in = Away: on auto-play
rated = Rated
unrated = Unrated
unrated-and-unstaked = Unrated, so the stake is not paid
spectators-named = { $count } watching: { $names }
autopilot = Let the computer play for me
on-autopilot = The computer is playing for you.
take-over = Take over
paused-storage = Paused: the server cannot save moves just now. The clocks are stopped.
paused-resuming = The server restarted. The clocks wait for everyone to come back.
voided = No result
chat-aside = The players will see spectators’ chat only after the game.
chat-spectator = { $name } (watching)
change-side = Move here
may-be-rated = May be rated
watching-late = Spectators see this game { $seconds } s late. It will appear shortly.
map-fetching = Downloading the map “{ $name }”…
map-fetched = { $done } of { $all } KiB
map-not-served = The server no longer has this table’s map. Choose another table.
map-too-new = This table’s map needs a newer Yanwu. Upgrade to play on it.
map-damaged = This table’s map arrived damaged. Sit down again, or tell the server’s operator.
chat-to-all = All
chat-to-side = Army
chat-side = { $name } · { $side }
list-empty = No moves yet.
replay-step = Step { $step } of { $steps }
replay-back = ‹ Back
replay-forward = Next ›
replay-play = Play
replay-pause = Pause
replay-close = Close the replay
replay-keys = The arrow keys step, and Space plays or pauses.
replay-too-new = This replay needs a newer Yanwu, or a newer copy of the game.
replay-damaged = This replay is damaged.
exported = Saved as { $path }
export-failed = It could not be saved: { $cause }
view-faults = Faults in this game: { $count }

## Props and gifts

gift-Flower = Peony
gift-Flower-blurb = Give it to a player who has earned it. Everyone at the table sees.
gift-Egg = Egg
gift-Egg-blurb = Throw it at a player who has earned it. Everyone at the table sees.
thrown-Flower = { $from } gave { $at } a peony
thrown-Egg = { $from } threw an egg at { $at }
table-bag = Props
table-bag-opening = Opening your bag…
table-bag-coins = { $coins ->
        [one] 1 coin
       *[other] { $coins } coins
    }
table-bag-collect = Collect { $coins }
table-bag-buy = Buy for { $coins }
table-bag-use = Use
table-bag-use-first = Use (F2)
table-bag-give = Give
table-bag-throw = Throw
table-bag-aim = Gifts go to:
table-bag-nobody = There is nobody here to send a gift to.

## The game window's settings

settings = Settings
settings-picture = Picture
settings-quality = Quality
settings-automatic = Automatic
quality-Low = Low
quality-Medium = Medium
quality-High = High
quality-picked = On this computer, Automatic is { $quality }.
settings-render-scale = Render scale
settings-display = Display
settings-windowed = Window
settings-full-screen = Full screen (F11)
settings-sound = Sound
volume-Master = Overall
volume-Effects = Effects
volume-Ambience = Ambience
volume-Music = Music
settings-keys = Keys
keys-advice = Click a key, and then press its replacement. If that is in use, the two swap.
keys-press = Press a key
keys-reserved = Escape cancels. Enter, F1, F2 and F11 are the window’s own.
keys-reset = Reset to defaults
window-settings-problem = Your settings cannot be remembered. Open Settings to see why.
window-settings-damaged = { $path } is damaged ({ $cause }). Mend it or delete it. Until then, changes last only in this window.
window-settings-newer = { $path } was written by a newer Yanwu. Until you upgrade, changes last only in this window.
window-settings-unusable = { $path } cannot be used ({ $cause }), so changes last only in this window.
