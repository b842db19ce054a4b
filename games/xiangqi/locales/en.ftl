title = Xiangqi
blurb = Chinese chess. Trap the general across the river.

option-position = Start position (FEN)
option-position-wrong = That is not a position that can be played.

red = Red
black = Black
your-turn = Your turn
check = Check!
how-to-play = Click a piece, and then a green mark.
stuck = That piece has no legal move.
show-wxf = Notation
show-chinese = Notation
show-letters = Letters
show-characters = Characters
export = Save PGN

prop-hint = Hint
prop-hint-blurb = Marks a good move that only you can see. For unrated games.
prop-hint-refused = A hint is for your own turn, and one is enough.
hinted = The hint is the purple arrow.

checkmate = Checkmate.
stalemate = The loser had no legal move.
perpetual-check = Perpetual check loses.
perpetual-chase = A perpetual chase loses.
repetition = The same position came three times.
sixty-moves = Sixty moves each with no capture.

rules =
    Red moves first. You win when your opponent has no legal move, whether they are in check or not. A move may never leave your own general in check, or the two generals facing each other along an open file.
    # The pieces
    General (K): one step along a line, within its palace.
    Advisor (A): one step diagonally, within its palace.
    Elephant (E): two steps diagonally, if the point between is empty. It never crosses the river.
    Horse (H): one step along a line and then one diagonally outwards, if the first point is empty.
    Chariot (R): any distance along a line.
    Cannon (C): moves like a chariot, but captures only by jumping exactly one piece of either side.
    Soldier (P): one step forward. Once across the river it may step sideways too.
    # Repetition
    When a position comes for the third time, the Asian rules decide. A player who gave check on every move loses. Failing that, so does one who chased the same piece on every move. If both or neither did, the game is drawn.
    A chase is a new threat to take a piece that is unprotected, or worth more than its attacker. Generals and soldiers may chase freely. Offering an even exchange is no chase, and nor is a threat to a soldier that has not crossed the river.
    # Long games
    After sixty moves by each side with no capture, the game is drawn.
    # Reading the moves
    Each side numbers the files from 1 on its own right. C2=5 moves the cannon on file 2 sideways to file 5. A + is forward and a - is back, by so many steps, or for a horse, an elephant or an advisor, to that file.
