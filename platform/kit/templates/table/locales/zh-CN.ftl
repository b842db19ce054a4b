title = 井字棋
blurb = 三子连线者胜。
rules = 轮流在空格落子，先在横、竖或斜线上连成三子者胜。
your-turn = 轮到你了
line = 连成一线。
full = 棋盘已满。
