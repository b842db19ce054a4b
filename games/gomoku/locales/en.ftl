title = Gomoku
blurb = Take turns placing stones. The first to line up five wins.

your-turn = Your turn
their-turn = Waiting for { $name }
how-to-play = Click a crossing. Five in a row wins.
resign = Resign
resign-question = Give up this game?
resign-yes = Yes, resign
resign-no = Play on

five-in-a-row = Five in a row.
board-full = The board is full.
