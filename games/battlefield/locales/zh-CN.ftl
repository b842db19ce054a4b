title = 武将战场
blurb = 率领武将争夺军旗，或五对五，或千军混战。

side-zheng = 郑军
side-qing = 清军
short-zheng = 郑军
short-qing = 清军

option-field = 战场
option-field-battle = 五对五
option-field-grand = 大会战
option-bots = 电脑补位
option-bots-normal = 普通电脑
option-bots-easy = 简单电脑
option-bots-hard = 困难电脑
option-bots-none = 不补位
option-difficulty = 士兵（五对五）
option-difficulty-normal = 士兵沉着
option-difficulty-easy = 士兵易溃
option-difficulty-hard = 士兵死战

map-faulty = 无法显示此桌的地图：{ $cause }

battle-won-zheng = 郑军以 { $most } 比 { $least } 获胜。
battle-won-qing = 清军以 { $most } 比 { $least } 获胜。
battle-drawn = 两军同为 { $most } 分。

element-metal = 金
element-wood = 木
element-water = 水
element-fire = 火
element-earth = 土
general-metal = 铁面将
general-wood = 雉翎将
general-water = 双潮将
general-fire = 火枪将
general-earth = 虎牌将
role-metal = 重击
role-wood = 弓箭与疗伤
role-water = 疾袭与伏击
role-fire = 火攻
role-earth = 守护与击晕
about-metal = 手持斩马刀冲入敌阵，适合初次上阵。
about-wood = 远射制敌，以藤缚足，以药草疗伤。
about-water = 身轻刀快，隐入雾中，伺机而出。
about-fire = 纵火焚地，把敌人逼离军旗。
about-earth = 坚不可摧，掩护友军，击晕来敌。

choose = 选择武将
choose-time = 你为{ $army }出战。还有 { $seconds } 秒可选。
choose-late = 你为{ $army }出战。战斗已经开始。
choose-in-camp = 回到营中即可换将。
choose-cycles = { $element }克{ $beats }，畏{ $fears }；可与{ $fed }、{ $feeds }合击。
choose-confirm = 出阵
choose-close = 完成

skill-tip = { $name }：{ $about }耗气 { $qi }，冷却 { $seconds } 秒。
attack-tip = { $name }：{ $about }
bombs = ×{ $count }
skill-sabre = 斩击
about-sabre = 横扫身前。
skill-horse-cutter = 斩马
about-horse-cutter = 重劈身前，使敌人防御减半。
skill-whirlwind = 旋风斩
about-whirlwind = 攻击并减速四周敌人。
skill-iron-charge = 铁人冲阵
about-iron-charge = 冲过敌阵并击晕敌人。
skill-mountain-splitter = 开山
about-mountain-splitter = 蓄力斩出刀气，贯穿一线敌人。
skill-arrow = 射箭
about-arrow = 远射一箭。
skill-willow-piercer = 穿杨
about-willow-piercer = 远射一箭，贯穿一线敌人。
skill-vine-snare = 藤缚
about-vine-snare = 将一片敌人缚在原地。
skill-healing-herbs = 百草回春
about-healing-herbs = 治疗站在药草中的友军。
skill-arrow-rain = 箭雨
about-arrow-rain = 持续伤害并减速大片敌人。
skill-twin-cut = 双斩
about-twin-cut = 迅捷连斩。
skill-undertow = 暗流
about-undertow = 重创并减速一名敌人。
skill-torrent = 激流
about-torrent = 疾冲伤敌，也可脱身。
skill-mist-veil = 雾隐
about-mist-veil = 隐身并加速，下一击即为伏击。
skill-maelstrom = 怒涛
about-maelstrom = 刀卷漩涡，重创四周。
skill-lance-thrust = 突刺
about-lance-thrust = 长枪直刺。
skill-dragon-breath = 火龙吐焰
about-dragon-breath = 喷出烈焰，点燃敌人。
skill-fire-pot = 火罐
about-fire-pot = 掷出火罐，焚烧地面。
skill-fire-crow = 神火飞鸦
about-fire-crow = 火箭遇敌即爆。
skill-sea-of-fire = 火海
about-sea-of-fire = 焚烧周围大片地面。
skill-spear-jab = 枪刺
about-spear-jab = 自盾后刺出。
skill-shield-bash = 盾击
about-shield-bash = 击晕一名敌人。
skill-tiger-leap = 虎扑
about-tiger-leap = 跃入敌群并使其减速。
skill-rattan-wall = 藤牌阵
about-rattan-wall = 自己与附近友军所受伤害大减。
skill-earthquake = 撼地
about-earthquake = 震晕四周敌人。
skill-thunderclap = 天雷
about-thunderclap = 召雷击晕敌人。
skill-war-cry = 战吼
about-war-cry = 附近友军攻击与速度提升。
skill-golden-elixir = 金丹
about-golden-elixir = 恢复四分之一生命。
skill-thunder-bomb = 震天雷
about-thunder-bomb = 落地炸开，重创敌人。
skill-wildfire = 燎原
skill-eruption = 地火
skill-iron-forest = 铁林
skill-frost-blades = 霜刃
skill-spring-flood = 春汛
skill-war-axe = 战斧
skill-rockfall = 滚石
skill-bronze-drum = 铜鼓
skill-glaive = 偃月刀
skill-banner-charge = 擎旗冲阵
skill-arrow-storm = 万箭齐发
skill-rapier = 刺剑
skill-volley = 排枪
skill-grenade = 手掷火弹
skill-claw = 利爪
skill-pounce = 猛扑
skill-tail-sweep = 扫尾
skill-broadside = 舷炮齐射
skill-shore-cannon = 岸炮

order-follow = 跟随：亲兵紧随左右，并与你一同隐蔽。
order-hold = 固守：亲兵驻守此地，拖延敌军夺旗。
order-charge = 冲锋：亲兵冲向你的目标。
challenge-tip = 叫阵：邀敌将单挑。胜方士气大增，避战则士气受损。
challenge-question = { $name }向你叫阵！（{ $seconds }）
challenge-accept = 应战（{ $key }）
challenge-refuse = 避战（{ $key }）

health = 生命
qi = 气
morale = 士气
target-weaker = 你克对方
target-stronger = 对方克你
ally-fallen = 倒地
ally-partner = 可合击
banner-0 = 西山
banner-1 = 中央
banner-2 = 东山
banner-letter-0 = 西
banner-letter-1 = 中
banner-letter-2 = 东

soldier-ming = 郑军士兵
soldier-qing = 清军士兵
soldier-hill = 山寨守兵
soldier-dutch = 火铳手
soldier-captain = 守将
soldier-alerted = ！
soldier-fleeing = 溃逃
creature-chieftain = 山寨寨主
creature-commander = 梁化凤
creature-governor = 揆一
creature-tiger = 华南虎
creature-alligator = 扬子鳄
creature-leopard = 云豹
creature-warship = 荷兰夹板船
creature-dummy = 草人

number-ambush = 伏击！{ $damage }
number-critical = 暴击 { $damage }
number-dodged = 闪避
number-healed = +{ $health }

prompt-revive = { $key }：救起
prompt-weapon = { $key }：兵器
prompt-armour = { $key }：铠甲
prompt-helmet = { $key }：头盔
prompt-supplies = { $key }：粮草
prompt-munitions = { $key }：火器
prompt-scroll = { $key }：兵书
gain-weapon = 兵器精进
gain-armour = 铠甲精进
gain-helmet = 头盔精进
gain-supplies = 生命、气与亲兵得到补充
gain-munitions = 获得震天雷
gain-scroll = 习得新技
gain-doubled = 福至！{ $gain }，双倍

news-waiting = 等待他人选将：{ $seconds } 秒
news-start = 夺旗！
news-fallen = 你已倒地，{ $seconds } 秒后回营
news-fallen-advice = 友军可以救起你。{ $general }：换将
news-hidden = 已隐蔽：下一击即为伏击
news-challenged = 你向{ $name }叫阵
news-refused = { $name }不敢应战
news-duel = 与{ $name }单挑：{ $seconds }
news-duel-won = 单挑获胜！
news-routed = 你的亲兵溃散了
news-revived = { $name }救起了你
news-wounded = 伤势沉重，退后休整

prop-drum = 战鼓
prop-drum-blurb = 对战中擂响，你和附近的友军 5 秒内跑得更快、出手更重。
prop-drum-refused = 开战之后才能擂鼓，每分钟限一次，倒地或单挑时不能用。

feed-captured = { $army }夺下{ $banner }
feed-felled = { $doer }击倒了{ $other }
feed-revived = { $doer }救起了{ $other }
feed-rallied = { $doer }擂鼓助威
feed-routed = { $doer }的亲兵溃散
feed-refused = { $doer }避战
feed-accepted = { $doer }与{ $other }单挑
feed-won-duel = { $doer }单挑获胜
feed-combined = { $skill }：{ $doer }、{ $other }

refused-cooling = 尚未就绪
refused-qi = 气不足
refused-empty = 先拾取兵书或火器
refused-no-target = 范围内没有敌人
refused-no-sight = 看不到那里
refused-unreachable = 无路可达
refused-no-rival = 附近没有敌将
refused-wounded = 双方生命都须过半才能单挑
refused-no-ground = 两人之间须是空地

scoreboard-army = { $army }
scoreboard-winner = { $army }获胜
column-felled = 击倒
column-falls = 倒地
column-damage = 伤害
column-banners = 夺旗
column-revivals = 救援
column-combined = 合击
column-merit = 战功

watch-help = { $target } 或点击：跟随武将 · { $forward } { $left } { $back } { $right }：飞行 · 滚轮：缩放 · { $scores }：战绩
watch-lost = 该武将已不在视野中。{ $target }：跟随他人

hint-skip = { $hint }：知道了
hint-move = 向军旗进发。用 { $forward } { $left } { $back } { $right } 移动，或点击地面、小地图。
hint-banners = 清除圈内敌人并站在圈中即可夺旗。每面军旗每秒得分。
hint-attack = 点击敌人或按住 { $strike } 攻击，{ $target } 切换目标。躲开红色轮廓。
hint-skills = 按 { $skill-1 } 至 { $skill-4 } 对目标施展技能。指向下方图标可看说明。
hint-revive = 友军倒地了。走近按 { $interact }，停留三秒即可救起。
hint-pickup = 按 { $interact } 拾取物品，效果持续整场战斗。
hint-hiding = 芦苇与树林让六米外的敌人看不见你。伏击的第一击伤害增加五成。
hint-combining = 与标有“可合击”的友军先后用技能击中同一敌人，即可发动合击。
hint-look = 右键拖动或按住 { $turn-left }、{ $turn-right } 环顾，滚轮缩放，{ $scores } 查看战绩。
hint-squad = 亲兵听你号令：{ $follow } 跟随，{ $hold } 固守，{ $charge } 冲锋。
hint-challenge = 按 { $challenge } 向敌将叫阵。单挑时旁人无法插手。

control-forward = 前进
control-left = 向左
control-back = 后退
control-right = 向右
control-turn-left = 向左看
control-turn-right = 向右看
control-target = 切换目标
control-strike = 攻击
control-skill-1 = 技能一
control-skill-2 = 技能二
control-skill-3 = 技能三
control-skill-4 = 技能四
control-scroll = 兵书技能
control-bomb = 震天雷
control-interact = 拾取或救援
control-follow = 亲兵：跟随
control-hold = 亲兵：固守
control-charge = 亲兵：冲锋
control-challenge = 叫阵或应战
control-refuse = 避战
control-general = 换将
control-scores = 战绩
control-hint = 关闭提示

bot-0 = 甘将军
bot-1 = 万将军
bot-2 = 陈将军
bot-3 = 刘将军
bot-4 = 周将军
bot-5 = 马将军
bot-6 = 黄将军
bot-7 = 林将军
bot-8 = 洪将军
bot-9 = 杨将军
bot-10 = 吴将军
bot-11 = 萧将军
bot-12 = 郭将军
bot-13 = 苏将军
bot-14 = 韩将军
bot-15 = 唐将军

rules =
    # 胜负
    每面军旗每秒得一分，击倒一名敌将得六分。先得一千分者获胜；十分钟后则分高者胜。
    # 五行
    木克土，土克水，水克火，火克金，金克木：相克时伤害增加三成，反之减少两成。
    木生火，火生土，土生金，金生水，水生木。十二米内有生你的友军，伤害增加一成。相生的两人在两秒内以技能击中同一敌人，即发动合击。
    # 地形
    芦苇与树林可以藏身，伏击伤害增加五成。高出三米，伤害增加一成。城墙与岩石阻挡箭矢。营中可以疗伤，且不受攻击。
    # 叫阵与士气
    应战后双方恢复全部状态，在圈中单挑至多三十秒，胜方获得士气与分数。士气越高，回气与夺旗越快，亲兵越不易溃散。
