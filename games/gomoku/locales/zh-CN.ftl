title = 五子棋
blurb = 轮流落子，先连成五子者胜。

option-rules = 规则
option-rules-freestyle = 无禁手
option-rules-standard = 恰好五连
option-rules-renju = 连珠（有禁手）

black = 黑方
white = 白方
your-turn = 轮到你了
how-to-play = 点击交叉点落子，五子连珠即胜。
forbidden = 黑方禁手：三三、四四或长连。

prop-hint = 锦囊妙计
prop-hint-blurb = 标出一手好棋，只有你看得见。限不计等级分的对局。
prop-hint-refused = 轮到你时才能用，每手限一次。
hinted = 锦囊妙计：下在蓝圈处。

five-in-a-row = 五子连珠。
board-full = 已无处可下。

rules =
    黑先白后，双方轮流在空的交叉点上落子。先在横、竖或斜线上连成五子的一方获胜。无处可下则为和棋。
    # 无禁手
    连成五子或更多即胜。
    # 恰好五连
    只有恰好五子才算胜。可以下出长连，但不算胜。
    # 连珠（有禁手）
    白方连成五子或更多即胜。黑方有先行之利，必须恰好五连才算胜，且不得一子同时形成两个活三、两个四或长连。禁手点以红叉标出。能恰好连成五子的一手不受禁手限制。
    再下一子能成为活四的三才算活三；这一子本身不能是禁手，也不能同时连成五子。
