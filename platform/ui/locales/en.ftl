## Shared

app-name = Yanwu
computer = Computer ({ $strength })
guest-name = Guest { $number }
someone = Someone
main-room = Main hall
table-number = Table { $number }
spectators = { $count } watching
cancel = Cancel
close = Close
leave = Leave the table
leave-world = Leave
zone-players = { $players } playing
zone-copy = Copy { $number }
reconnecting = The connection was lost. Reconnecting…
departure-timed-out = You were away too long, and lost your place at the table.
departure-game-failed = The game ran into an error, and its table was closed. It counts for nothing, and any stake is returned.
leave-question = Leave the table?
sign-out-question = Sign out, and leave your table?
quit-question = Quit, and leave your table?
leave-warning = You give up your seat. A game that is under way is lost, and recorded as an escape.
leave-yes = Leave
leave-no = Stay
back = ‹ Back
show-rules = Rules
replay = Replay
strength-Easy = Easy
strength-Normal = Normal
strength-Hard = Hard
clock-none = No clock
clock-per-move = { $seconds } s a move
clock-bank = { $minutes } min + { $increment } s a move
watching-open = Anyone may watch
watching-delayed = Watched { $seconds } s late
watching-forbidden = No spectators
stake-none = No stake
stake-of = Stake { $coins }
set-position = Set position
rating-change = Rating { $rating } ({ $change })
coins-change = { $change } coins
seats-taken = { $seated } / { $seats }
names-and-others = { $names } and { $count } more
standing-Won = Won
standing-Lost = Lost
standing-Drew = Draw
standing-Escaped = Left
standing-Void = Void

## What games and the SDK may rely on

yanwu-value = { $value }
yanwu-key-none = No key
yanwu-key-Space = Space
yanwu-key-ShiftLeft = Left Shift
yanwu-key-ShiftRight = Right Shift
yanwu-key-ControlLeft = Left Ctrl
yanwu-key-ControlRight = Right Ctrl
yanwu-key-AltLeft = Left Alt
yanwu-key-AltRight = Right Alt
yanwu-resigned = { $name } resigned.
yanwu-escaped = { $name } left the game.
yanwu-timed-out = { $name } ran out of time.
yanwu-draw-agreed = The players agreed to a draw.
yanwu-too-long = The game went on too long.
yanwu-void = The game could not be finished. Any stake is returned.
yanwu-resign = Resign
yanwu-resign-question = Give up this game?
yanwu-play-on = Play on
yanwu-offer-draw = Offer draw
yanwu-take-back = Take back
yanwu-draw-offered = { $name } offers a draw.
yanwu-take-back-asked = { $name } asks to take back a move.
yanwu-took-back = { $name } took back a move.
yanwu-accept = Accept
yanwu-decline = Decline
yanwu-offer-waiting = Waiting for an answer…
yanwu-offer-declined = Your offer was declined.

## Signing in

tagline = Board games and battlefields, on a server that anyone can host.
other-language = 中文
no-chinese-font = For Chinese, install a font such as the fonts-wqy-microhei package.
server = Server
this-computer = This computer
add-server = Add a server
add-server-yes = Add
add-server-link = + Add a server
remove-server = Remove
server-address = Address, such as games.example.org:7420
bad-address = Type a host name or an IP address. The port is optional, as in games.example.org:7420.
play-as-guest = Play as a guest
or-account = or use an account
log-in = Log in
register = Register
create-account = Create account
have-account = I have an account
name = Name
password = Password
new-password = Password, { $least } characters or more
password-again = The password again
passwords-differ = The two passwords differ.
connecting = Connecting…
unreachable = Cannot reach the server. Check its address, and that it is running. ({ $cause })
local-failed = The server on this computer cannot start: { $cause }
wrong-version = The server runs a version of Yanwu that this one cannot talk to. Update the older of the two.
certificate-changed = This server’s certificate has changed
certificate-warning = Its operator may have reinstalled it, or someone may be impersonating it. Go on only if the operator confirms this fingerprint:
certificate-trust = Trust it
settings-unsaved = Your settings could not be saved: { $cause }

## Games, rooms and tables

sign-out = Sign out
choose-game = Choose a game
no-games = This server has no games. Ask its operator to add one, or sign out and choose another server.
enter-world = Enter the world
play-computer = Play the computer
rooms = Or join others in a room
room-summary = { $tables ->
        [one] 1 table
       *[other] { $tables } tables
    } · { $people } here
game-missing = You do not have this game. Put its library in { $folder } and restart Yanwu.
game-too-old = Your copy of this game is older than the server’s. Update it to play here.
all-games = ‹ Games
room-hint = Click an empty seat to sit down.
loading-tables = Fetching the tables…
sit = Sit
join = Join
players = Players
watch = Watch
table-empty = Empty
table-waiting = Waiting
table-playing = Playing
table-locked = Locked
locked-question = This table has a password
locked-enter = Go in
place-seated = You are seated at { $game }, table { $number }.
place-watching = You are watching { $game }, table { $number }.
place-in-zone = You are playing { $world }, in { $zone }.
place-watching-zone = You are watching { $world }, in { $zone }.
window-open = The game is in its own window.
window-closed = The game window is closed. Your place is kept for a short while.
window-died = The game window closed unexpectedly. Your place is kept for a short while.
window-no-graphics = The game needs Vulkan, Metal, Direct3D 12 or OpenGL. Update your graphics driver, or on Debian and Ubuntu install mesa-vulkan-drivers, and reopen the window. Your place is kept for a short while.
reopen = Reopen the window
computer-strength = The computer’s strength
new-table = Set up table { $number }
sit-down = Sit down
optional = Optional
clock = Clock
stake = Stake
spectators-label = Spectators
bad-options = The game cannot start like that.
rated-hint = A game is rated, and its stake paid, only between registered players and from the usual start.
guest-hint = Guests play without ratings or stakes. Register to have both.
coins = { $coins } coins
my-games = My games
loading-games = Fetching your games…
no-past-games = You have finished no games yet. Play one, and its replay will be here.
rated-games = { $count ->
        [one] 1 rated game
       *[other] { $count } rated games
    }
newer-games = ‹ Newer
older-games = Older ›
replay-failed = The replay’s window could not open. It needs the game’s library and a graphics driver.

## The game window

window-title = { $game } · { $subject } · Yanwu
seat-you = { $name } (you)
seat-ready = Ready
seat-not-ready = Not ready
seat-away = Away
seat-score = Score { $score }
seats-free = { $count ->
        [one] 1 seat free
       *[other] { $count } seats free
    }
add-computer = Add a computer player:
ready = Ready
not-ready = Not yet
rematch = Rematch
prompt-ready = Ready to play?
prompt-more-players = Waiting for more players
prompt-others = Waiting for the others
prompt-spectator = Waiting for the game to start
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
keys-reserved = Escape cancels. Enter and F11 are the window’s own.
keys-reset = Reset to defaults
window-settings-problem = Your settings cannot be remembered. Open Settings to see why.
window-settings-damaged = { $path } is damaged ({ $cause }). Mend it or delete it. Until then, changes last only in this window.
window-settings-newer = { $path } was written by a newer Yanwu. Until you upgrade, changes last only in this window.
window-settings-unusable = { $path } cannot be used ({ $cause }), so changes last only in this window.

## Refusals, by their names in the protocol

refused-Malformed = The server and this program could not understand each other.
refused-TooFast = Too fast. Wait a moment, and try again.
refused-Silent = The connection went quiet for too long. Try again.
refused-Busy = The server is busy. Try again.
refused-ShuttingDown = The server is shutting down.
refused-Storage = The server cannot reach its database. Try again.
refused-BadName = A name has { $least } to { $most } letters or digits, in any script. Spaces and _ - . are fine too.
refused-NameTaken = That name is taken. Choose another.
refused-BadPassword = A password has { $least } to { $most } characters.
refused-WrongPassword = Wrong name or password.
refused-TooManyAttempts = Too many attempts. Wait a minute, and try again.
refused-Expired = Your sign-in has expired. Sign in again.
refused-NotFound = The server no longer has that room or table.
refused-SeatTaken = Someone has just taken that seat.
refused-TableFull = That table is full.
refused-NoEmptyTable = Every table is in use. Join one in a room instead.
refused-TableClosing = That table is closing. Choose another.
refused-WrongTablePassword = That is not the table’s password.
refused-GameUnderWay = A game is under way at that table.
refused-AlreadyPlaying = You are in a game already. Finish it or leave it first.
refused-NotAtTable = Your place is gone: you were away too long, or the table was closed.
refused-NotSeated = Only a player can do that.
refused-NotInControl = Another window has taken over this seat.
refused-NoGame = No game is under way.
refused-NoComputer = The computer cannot play this game.
refused-BadChat = A message has { $least } to { $most } characters.
refused-BadOptions = The game cannot be played with those options.
refused-NoSpectators = That table allows no spectators.
refused-TooFewCoins = You have too few coins for this table’s stake.
refused-NoRematch = This game has no rematches.
refused-NoReplay = That game has no replay.
refused-SideFull = That side has no free seat.
