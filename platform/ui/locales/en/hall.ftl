## The shell

nav-Play = Play
nav-Watch = Watch now
nav-Tournaments = Tournaments
nav-People = Friends
nav-Rankings = Rankings
nav-Shop = Shop
nav-Profile = Profile
nav-chat = Chat
loading = Fetching…
one-moment = One moment…
ask-again = Try again
not-sent = That was not sent. Try again once the connection is back.
search-lost = Your search for a game ended with the connection.
page = Page { $page }
page-of = Page { $page } of { $pages }
page-previous = ‹ Previous
page-next = Next ›
span-days = { $count ->
        [one] 1 day
       *[other] { $count } days
    }
span-hours = { $count } h
span-minutes = { $count } min
span-seconds = { $count } s
register-now = Register

## Games

choose-game = Choose a game
no-games = This server has no games. Ask its operator to add one, or sign out and choose another server.
game-missing = You do not have this game. Put its library in { $folder } and restart Yanwu.
game-too-old = Your copy of this game is older than the server’s. Update it to play here.
game-downloadable = You do not have this game yet. The server offers it.
game-other-build = The server has another version than yours.
game-no-build = This game has no build for your system, { $system }.
download = Download…
download-question = Download { $game }?
download-warning = A game is native code. It runs as you, and can do anything on this computer that you can. Go on only if you trust the publisher with this key.
download-details = { $id } { $version } · { $size } MB · signed with the key:
download-yes = Download and run
downloading = Downloading…
download-failed = The download failed: { $cause }
download-changed = The game does not match its publisher’s signature, so it was refused.
download-other-key = This server now offers the game under another publisher’s key, so it is refused. If you know why it changed, delete { $folder } and restart Yanwu.
for-players = { $most ->
        [one] 1 player
       *[other] { $most } players
    }
for-players-range = { $least } to { $most } players
your-rating = Your rating: { $rating }
quick-match = Quick match
searching = Searching…
play-computer = Play the computer
computer-strength = The computer’s strength
room-summary = { $tables ->
        [one] 1 table
       *[other] { $tables } tables
    } · { $people ->
        [0] empty
        [one] 1 person
       *[other] { $people } people
    }
shared-world = A shared world
enter-world = Enter the world
watch-world = Watch a zone
world-empty = Nobody to watch yet

## Quick match and parties

search-title = Looking for a game of { $game }
search-range = Opponents rated { $least } to { $most }
search-anyone = Opponents of any rating
search-others = { $count ->
        [0] nobody else is looking
        [one] 1 other is looking
       *[other] { $count } others are looking
    }
search-bots = Keep waiting, or play the computer now:
party-hint = Queue with friends: you land at one table, and on one side if it has sides.
party-invite = Invite to a party
party-leave = Leave the party
party-leader = Leader

## Rooms and tables

room-hint = Click an empty seat to sit down.
make-table = Make a table
show-All = All
show-Waiting = Waiting
show-Playing = Playing
show-Empty = Empty
more-filters = Filters
without-password = No password
without-stake = No stake
any = Any
find-table = Player or table no.
table-count = { $count ->
        [one] 1 table
       *[other] { $count } tables
    }
no-tables = No table fits these filters.
clear-filters = Show every table
sit = Sit
join = Join
players = Players
watch = Watch
table-empty = Empty
table-waiting = Waiting
table-playing = Playing
table-locked = Locked
table-tournament = Tournament
table-host = Owner: { $name }
locked-question = This table has a password
locked-enter = Go in

## Setting a table up

new-table = Set up table { $number }
sit-down = Sit down
optional = Optional
clock = Clock
clock-brief = { $minutes } min + { $increment } s
stake = Stake
spectators-label = Spectators
bad-options = The game cannot start like that.
rated-hint = A game is rated, and its stake paid, only between registered players and from the usual start.
guest-hint = Guests play without ratings or stakes. Register to have both.

## The player's own table

where-table = { $game }, table { $number }
where-zone = { $world }, { $zone }
place-seated = You have a seat at { $place }.
place-watching = You are watching { $place }.
your-turn = Your turn
turn-notice = It is your turn, in the game’s window.
window-open = The game is in its own window.
window-closed = The game window is closed. Your place is kept for a short while.
window-died = The game window closed unexpectedly. Your place is kept for a short while.
window-no-graphics = The game needs Vulkan, Metal, Direct3D 12 or OpenGL. Update your graphics driver, or on Debian and Ubuntu install mesa-vulkan-drivers, and reopen the window. Your place is kept for a short while.
reopen = Reopen the window

## Watching

watch-now = Watch now
watch-about = The best games under way, in every room.
nothing-to-watch = No game is under way just now. Start one, and others can watch you.

## Invitations

invite = Invite
invited = Invited
joined = Joined
invite-name = Invite { $name }
invite-to-party = Invite friends to your party
invite-to-table = Invite friends to your table
no-friends-online = None of your friends is online. To find some, open Friends, or click a name in the chat.
to-my-table = To your table: { $place }
to-my-party = To queue with you, as a party
to-a-game = To a game of { $game }
to-a-party = To queue together, as a party
inviting = You have invited { $name }
invited-by = { $name } invites you
accept = Accept
decline = Decline
withdraw = Withdraw
reply-accepted = { $name } accepted your invitation.
reply-declined = { $name } declined your invitation.
reply-unanswered = { $name } did not answer your invitation.
reply-expired = The invitation from { $name } has expired.
reply-withdrawn = { $name } withdrew the invitation.

## Chat

talk-Lobby = Lobby
talk-Room = Room
talk-Private = Private
talk-empty = Nothing has been said here yet. Say hello.
no-conversations = No private messages yet. Open someone’s profile to write to them.
send = Send
write = Message
write-back = Reply
written = { $name }: { $line }

## Friends, blocks and reports

friends-online = { $friends ->
        [0] No friends yet
        [one] { $online } of 1 friend online
       *[other] { $online } of { $friends } friends online
    }
find-people = Find a player by name
people-Friends = All friends
people-Requests = Requests
people-Messages = Messages
people-Blocked = Blocked
no-friends = Find a player by name above, or click a name in the chat or in a room, and add them as a friend.
no-requests = Nobody is waiting for an answer. Requests to be friends, yours and others’, appear here.
no-blocks = You have blocked nobody. To block someone, open their profile.
nobody-found = No name starts like that. Try fewer letters.
presence-offline = Offline
presence-lobby = In the lobby
presence-playing = Playing { $place }
presence-watching = Watching { $place }
befriend = Add friend
befriending = { $name } would like to be friends.
unask = Withdraw request
unfriend = Remove friend
unfriend-question = Stop being friends with { $name }?
unfriend-warning = You no longer see where each other is. Either of you can ask again.
relation-asking = Would like to be friends
relation-asked = Has yet to answer your request
relation-blocked = You have blocked this player
block = Block
unblock = Unblock
block-question = Block { $name }?
block-warning = You will not see what they say. They cannot write to you or invite you, quick match keeps you apart, and any friendship ends.
report = Report
report-name = Report { $name }
report-about = Only this server’s operator reads reports. What is wrong?
report-note = What happened (optional)
report-send = Send the report
reported = Thank you. Your report has been sent.
complaint-Abuse = Abuse
complaint-Cheating = Cheating
complaint-Spam = Spam
complaint-Name = Offensive name
complaint-Other = Other

## Profiles and rankings

here-since = Here since { $date }
your-account = Your account
figure-games = Games
figure-won = Win rate
figure-escapes = Escape rate
figure-coins = Coins
record = { $won } won · { $drew } drawn · { $lost } lost · { $escaped } escaped
rating-in = { $game } rating
rated-games = { $count ->
        [one] 1 rated game
       *[other] { $count } rated games
    }
past-games = Past games
no-past-games = You have finished no games yet. Play one, and its replay will be here.
no-games-of-theirs = This player has no games to show yet. Invite them to one.
replay-failed = The replay’s window could not open. It needs the game’s library and a graphics driver.
rankings-about = Each game’s best players. A question mark follows a rating with few games behind it.
no-rated-games = None of this server’s games has ratings.
nobody-ranked = Nobody has a rating here yet. Play a registered player, and be the first.
not-ranked = Finish a rated game, and your own place appears here.
guest-unranked = Guests are not ranked.

## The shop

no-real-money = Coins come from play and from the daily allowance. No real money buys them.
coins = { $coins ->
        [one] 1 coin
       *[other] { $coins } coins
    }
collect-allowance = Collect today’s { $coins } coins
next-allowance = { $coins } more in { $time }
your-bag = Your bag
bag-empty = It is empty. Buy something below.
bag-about = Use these at a table, under Props.
for-any-table = Any table
for-unrated = { $game }, unrated games
buy = Buy
cannot-afford = Too few coins
bag-full = Bag full

## Tournaments

tournaments-about = Arenas: play as many games as time allows. Join and pause when you like.
tournaments-guest = Register to join or organise a tournament. Anyone may watch.
no-tournaments = No tournament is planned. Any registered player can organise one.
no-tournament-games = A tournament needs a table game for two, and you have none of this server’s.
organise = Organise a tournament
organise-yes = Announce it
tournament-name = Name
tournament-name-hint = Such as Autumn Moon Cup
tournament-game = Game
tournament-wait = Starts in
tournament-length = Lasts
at-once = Now
under-way = Under way
starts-in = Starts in { $time }
ends-in = Ends in { $time }
ended-at = Ended { $time }
entrants = { $count ->
        [one] 1 entrant
       *[other] { $count } entrants
    }
led-by = { $name } leads
won-by = Won by { $name }
no-winner = Nobody scored
no-entrants = Nobody has entered yet. Be the first.
entrant-paused = { $rating } · paused
pause = Pause
resume = Resume
arena-open = Join, and you are paired whenever you are free.
arena-entered = You are entered. Your first game opens by itself.
arena-pairing = Finding your next opponent…
arena-elsewhere = You are paired once you leave your table.
arena-playing = You are in a game. Good luck!
arena-paused = You are paused, and keep your points.
arena-rules = Organised by { $name }. A win scores 2 and a draw 1, doubled after two wins in a row. A game that starts in time counts.
