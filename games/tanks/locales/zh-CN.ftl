title = 战车
blurb = 驾着铁甲战车在城中驰骋，向所有对手抛射炮弹。
rules =
    # 比赛
    每辆战车各自为战，击毁一辆得一分。先达到目标分数者获胜；时间用尽时，领先者获胜。无人驾驶的战车由电脑操控。
    # 炮弹
    炮弹沿弧线飞过墙头，落在指针下的圆圈里。飞行约需一秒，所以要瞄准对手将到之处。离爆心越近伤害越大，自己的炮弹也会伤到自己。
    # 重返战场
    战车被击毁三秒后重返战场，片刻之内不受伤害，开炮则保护结束。
    # 城池
    靠近花园时，园门会自动打开。渡筏可载你过池塘；战车落水即沉，把你轰下水的人得分。
    # 道具
    葫芦可修理战车。三连弹让你一次齐射三发，震天雷扩大爆炸范围，火箭提高车速，各持续十秒。

option-tanks = 战车数量
option-tanks-2 = 2 辆战车
option-tanks-4 = 4 辆战车
option-tanks-6 = 6 辆战车
option-tanks-8 = 8 辆战车
option-score = 获胜分数
option-score-3 = 先得 3 分
option-score-5 = 先得 5 分
option-score-10 = 先得 10 分
option-score-20 = 先得 20 分
option-seconds = 时限
option-seconds-60 = 1 分钟
option-seconds-180 = 3 分钟
option-seconds-300 = 5 分钟
option-seconds-600 = 10 分钟
option-bots = 电脑水平
option-bots-easy = 简单电脑
option-bots-normal = 普通电脑
option-bots-hard = 困难电脑

tank-sun = 赤日
tank-moon = 蓝月
tank-mountain = 青山
tank-star = 金星
tank-lightning = 紫电
tank-diamond = 碧玉
tank-cross = 橙十字
tank-hourglass = 桃花鼓

clock = { $time }  ·  先得 { $target } 分者胜
standing = { $score }   { $name }
feed-wrecked = { $by } 击毁了 { $name }
feed-sunk = { $by } 把 { $name } 轰下了水
feed-backfired = { $name } 炸到了自己
feed-drowned = { $name } 落水了
you-wrecked = 你击毁了 { $name }！
wrecked = 战车被毁！
returning = { $seconds } 秒后重返战场
health = 装甲 { $health }
power = { $name }：{ $seconds } 秒
pickup-repair = 已修理
pickup-volley = 三连弹
pickup-thunder = 震天雷
pickup-rockets = 火箭

hint-drive = { $forward } { $left } { $back } { $right } 或方向键：驾驶
hint-fire = 移动指针瞄准；单击或按 { $fire } 开炮
hint-lead = 炮弹要飞一会儿，请瞄准前方
hint-watch = { $follow }：跟随下一辆战车
following = 正在跟随 { $name }
watch-next = 下一辆
watch-all = 全场

won = { $name } 以 { $score } 分获胜。
drawn = 最高分同为 { $score } 分，不分胜负。

control-forward = 向上行驶
control-left = 向左行驶
control-back = 向下行驶
control-right = 向右行驶
control-fire = 开炮
control-follow = 跟随下一辆战车
