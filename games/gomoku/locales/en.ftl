title = Gomoku
blurb = Take turns placing stones. The first to line up five wins.

option-rules = Rules
option-rules-freestyle = Freestyle
option-rules-standard = Exactly five
option-rules-renju = Renju

black = Black
white = White
your-turn = Your turn
how-to-play = Click a crossing. Five in a row wins.
forbidden = Forbidden to Black: two threes, two fours, or six in a row.

prop-hint = Hint
prop-hint-blurb = Marks a good move that only you can see. For unrated games.
prop-hint-refused = A hint is for your own turn, and one is enough.
hinted = The hint is the blue ring.

five-in-a-row = Five in a row.
board-full = There is nowhere left to play.

rules =
    Black and White take turns to place a stone on an empty crossing, Black first. The first to make an unbroken row of five, across, down or diagonally, wins. If there is nowhere left to play, the game is drawn.
    # Freestyle
    A row of five or more wins.
    # Exactly five
    Only a row of exactly five wins. Six or more may be played, and count for nothing.
    # Renju
    White wins with five or more. Black, who has the advantage of moving first, wins only with exactly five, and may not play a stone that makes two open threes, two fours, or a row of six or more. Such points are marked with a red cross. A stone that makes exactly five is always allowed.
    A three counts as open only if one more stone could make it a four that is open at both ends, and that stone is neither forbidden itself nor makes five.
