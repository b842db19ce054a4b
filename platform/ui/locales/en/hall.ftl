## Games, rooms and tables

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
