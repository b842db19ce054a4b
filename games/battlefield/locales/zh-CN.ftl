title = 武将战场
blurb = 身为郑成功麾下武将，杀入山谷，击败所有守军。

objective = 击败所有敌兵：还剩 { $count } 名
health = 体力 { $health } / { $most }
help-move = W A S D：移动
help-strike = 空格或左键：攻击
help-look = 右键拖动或 Q E：转动视角
help-dodge = 走出红圈即可闪避
help-watch = Tab：跟随下一位武将
following = 正在跟随 { $name }
fallen = 你倒下了
returning = { $seconds } 秒后回营

valley-taken = 山谷已攻克。
