title = 抢珠
blurb = 用 W、A、S、D 奔向宝珠，先得十颗者胜。
rules = 先到者得珠，随后会出现新的一颗。先得十颗者胜。
ten-pearls = 十颗宝珠到手。
up = 向上
left = 向左
down = 向下
right = 向右
