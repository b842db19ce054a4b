title = Tic-tac-toe
blurb = Three in a line wins.
rules = Take turns to mark a square. The first with three in a row, a column or a diagonal wins.
your-turn = Your turn
line = The line is complete.
full = The board is full.
