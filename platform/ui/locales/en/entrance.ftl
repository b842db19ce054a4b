## The frame

tagline = Board games and battlefields, on a server that anyone can host.
other-language = 中文
no-chinese-font = For Chinese, install a font such as the fonts-wqy-microhei package, and restart Yanwu.
theme-dark = Dark theme
theme-light = Light theme
settings-unsaved = Your settings could not be saved: { $cause }
reconnect-attempt = Attempt { $number }
reconnect-now = Try now

## Servers

servers = Servers
this-computer = This computer
change-server = Servers ›
server-state = { $players } online · { $ping } ms
server-asking = Asking…
server-unreachable = Unreachable
server-changed = New certificate
server-busy = Busy
server-incompatible = Another version
server-own = Always ready, even offline
server-nearby = On your network
server-suggested = Suggested
server-saved = Added by you
nearby-searching = Looking for friends who are hosting on your network…
nearby-off = Yanwu was started on a loopback address, so it does not look on your network.
server-address = Address, such as games.example.org:7420
add-server = Add
bad-address = Type a host name or an IP address. The port is optional, as in games.example.org:7420.
servers-full = The list holds { $most } servers. Remove one first.
remove = Remove
remove-question = Remove { $name }?
remove-server-warning = Its accounts leave this computer’s list too. A registered one can log in again, but a guest is lost for good.

## Signing in

play-as-guest = Play as a guest
resume-guest = Go on as { $name }
new-guest = New guest
accounts-only = This server takes no guests. Use an account.
or-account = or use an account
name = Name
log-in = Sign in
register = Register
keep-signed-in = Keep me signed in
needs-name = Type your name, or register.
needs-password = Type your password to log in.
guest-expired = That guest’s sign-in has expired. Play as a new guest, or register.
welcome-back = Welcome back
account-kept = Signed in
account-not-kept = Needs password
remove-guest-warning = A guest has no password, so its coins, props and progress are lost for good.
unreachable = Cannot reach the server. Check its address, and that it is running. ({ $cause })
local-failed = The server on this computer cannot start: { $cause }
wrong-version = The server runs a version of Yanwu that this one cannot talk to. Update the older of the two.
certificate-changed = This server’s certificate has changed
certificate-warning = Its operator may have reinstalled it, or someone may be impersonating it. Go on only if the operator confirms this fingerprint:
certificate-trust = Trust it

## Registering

register-title = Create an account
step-name = 1. Name
step-password = 2. Password
step-ready = 3. Confirm
next-step = Next ›
new-name = The name that others will see
name-checking = Asking whether that name is free…
name-free = That name is free.
name-unchecked = The server cannot be asked just now. The name is checked again at the end.
new-password = New password
password-again = The new password again
password-repeat = Now type it again.
passwords-match = The two passwords match.
passwords-differ = The two passwords differ.
register-last-word = Remember your password: only the operator can reset it.
invitation-code = Your invitation code
create-account = Create account

## The account

guest-pitch = You are playing as a guest. Register to choose a name, earn ratings and get a purse of coins. You keep your coins, props and games.
registered = You are registered, and have kept everything.
switch-account = Switch account
guest-sign-out-question = Sign out, and lose this guest?
guest-sign-out-warning = A guest cannot sign in again, so your coins, props and progress are lost. Register to keep them.
change-password = Change password
change-password-note = This signs you out everywhere else.
change-password-yes = Change it
current-password = Your present password
wrong-current-password = That is not your present password.
password-changed = Your password has been changed.
delete-account = Delete account…
delete-question = Delete this account?
delete-warning = Your name, coins, props, ratings and friends are gone for good. This cannot be undone.
delete-yes = Delete it for good
account-waiting = Waiting for the server…
account-unanswered = The connection dropped before the server answered, so the change may not have been made.

## Hosting for friends

host = Host
hosting-title = Host for friends
hosting-on = Open to your network
hosting-switch = Open this computer’s server to my network
hosting-off = Anyone on your local network can then join and play here. It is off again each time Yanwu starts.
hosting-moving = One moment…
hosting-announced = Friends will see it under Servers on their first screen. They can also add its address:
hosting-unannounced = It could not be announced, so friends need to add its address under Servers:
hosting-no-network = This computer is not on a network. Join one, and its address will appear here.
hosting-loopback = Yanwu was started on a loopback address, so only this computer can join:
address-copy = Copy
address-copied = Copied
hosting-others = { $count ->
        [0] Nobody else is here yet.
        [one] 1 other player is here.
       *[other] { $count } other players are here.
    }
hosting-firewall = If friends cannot get in, let TCP and UDP port { $port } through this computer’s firewall. Being found needs UDP port 5353 too.
hosting-elsewhere = Another Yanwu window runs this computer’s server. Use the switch there.
hosting-failed = The server cannot be opened: { $cause }
hosting-stop-question = Stop hosting?
hosting-stop-yes = Stop hosting
hosting-quit-question = Quit while others are playing?
hosting-quit-yes = Quit
hosting-go-on = Keep hosting
hosting-warning = { $count ->
        [one] 1 other player is on this computer’s server, and will be cut off.
       *[other] { $count } other players are on this computer’s server, and will be cut off.
    }
