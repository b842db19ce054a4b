title = 武将战场
blurb = 身为郑成功麾下武将，杀入山谷，击败所有守军。

objective = 击败所有敌兵：还剩 { $count } 名
health = 体力 { $health } / { $most }
help-move = { $forward } { $left } { $back } { $right }：移动
help-strike = { $strike } 或左键：攻击
help-look = 右键拖动或 { $turn-left } { $turn-right }：转动视角；滚轮：缩放
help-dodge = 走出红圈即可闪避
help-watch = { $follow }：跟随下一位武将
following = 正在跟随 { $name }
fallen = 你倒下了
returning = { $seconds } 秒后回营

option-difficulty = 敌军士气
option-difficulty-normal = 寻常
option-difficulty-easy = 易溃
option-difficulty-hard = 死战

soldier-alerted = ！
soldier-fleeing = 溃逃

valley-taken = 山谷已攻克。

general-metal = 铁面将军
general-wood = 雉翎将军
general-water = 双潮将军
general-fire = 火枪将军
general-earth = 虎牌将军

control-forward = 前进
control-left = 向左
control-back = 后退
control-right = 向右
control-strike = 攻击
control-turn-left = 视角左转
control-turn-right = 视角右转
control-follow = 跟随下一位武将
