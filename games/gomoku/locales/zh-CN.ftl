title = 五子棋
blurb = 轮流落子，先连成五子者胜。

your-turn = 轮到你了
their-turn = 等待 { $name } 落子
how-to-play = 点击交叉点落子，五子连珠即胜。
resign = 认输
resign-question = 确定放弃这一局？
resign-yes = 确定认输
resign-no = 继续下

five-in-a-row = 五子连珠。
board-full = 棋盘已满。
