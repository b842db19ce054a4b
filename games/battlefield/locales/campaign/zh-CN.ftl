world-title = 延平征程
world-blurb = 在众人共处的世界里，追随郑成功，历练你的武将。
world-rules =
    # 任务
    头顶“!”的人有任务可接，头顶“?”的人在等你。点击追踪栏中的任务，即可前往下一步。
    # 战斗
    凡击中过敌人者，都获得全部经验与银两，战利品各得各的。倒下没有损失：若无人救起，便在最近的商人处重整。
    # 五行
    木克土，土克水，水克火，火克金，金克木：相克时伤害增加三成，反之减少两成。
    # 制作与交易
    每处营地都可用采集所得锻造、烹饪与酿酒。点击其他武将，可与其交易或邀请入队。
    # 会战
    你最近使用的武将会带着等级、装备与第五个技能参加会战。
zone-gate = 辕门
tab-xiamen = 厦门
tab-hills = 西南群山
tab-yangtze = 长江
tab-tayouan = 大员

option-generals = 武将
option-generals-own = 征程中的自家武将
option-generals-even = 实力相同的武将

channel-say = 附近
channel-say-hint = 对附近的人说
channel-party = 队伍
channel-party-hint = 对队友说
channel-army = 全军
channel-army-hint = 对本地区所有人说
channel-world = 世界
channel-world-hint = 对所有人说
channel-whisper = 私聊
channel-whisper-hint = 对方名字、空格、要说的话

control-eat = 进食疗伤
control-bag = 行囊
control-character = 武将
control-journal = 日志
control-map = 地图
control-party = 队伍

accept = 接受
decline = 拒绝
cancel = 取消
close = 关闭
back = 返回
keep = 保留
counted = { $item } ×{ $count }
silver = { $silver } 两
level-short = { $level } 级
name-and-level = { $name } · { $level } 级
ward =
    { $folk ->
        [porter] 挑夫
        [officer] 军官
        [fisher] 船夫
        [sapper] 工兵
        [pilot] 引水人
       *[other] 受护者
    }
ally-away = 远处

gate-new = 新建武将
gate-motto = 厦门。郑成功正在招募将士。
gate-name = 名字：2 至 12 个字，不含空格
gate-create = 从军
gate-enter = 进入世界
gate-delete = 删除
gate-delete-yes = 永久删除
gate-warning = 删除{ $name }及其全部财物？此举无法撤回。

attribute-health = 生命
attribute-qi = 气
attribute-attack = 攻击
attribute-defence = 防御
attribute-resistance = 法抗
attribute-agility = 身法
attribute-luck = 幸运
attribute-fortune = 福缘
rarity-common = 普通
rarity-fine = 精良
rarity-rare = 稀有
rarity-legendary = 传世
place-weapon = 兵器
place-armour = 铠甲
place-helmet = 头盔
place-charm = 佩饰
kind-worn = { $rarity } · { $place } · { $level } 级
kind-edible = { $rarity } · 饮食
kind-material = { $rarity } · 材料
kind-main = 第 { $chapter } 章 · { $level } 级
kind-side = 支线 · { $level } 级
effect-restores = 恢复 { $percent }% 生命与气
effect-boon = 持续 { $time }：{ $gains }
reward = 奖励
reward-gains = { $experience } 经验 · { $silver } 两

station-forge = 铁炉
station-stove = 灶台
station-vat = 酒缸
craft-forge = 锻造
craft-cook = 烹饪
craft-brew = 酿造
resource-ore = 矿脉
resource-herb = 药草
resource-timber = 木材
resource-grain = 庄稼
resource-fish = 鱼群
toil-ore = 采矿中…
toil-herb = 采药中…
toil-timber = 伐木中…
toil-grain = 收割中…
toil-fish = 捕鱼中…
sight-chest = 宝箱
sight-hermit = 云游高人
sight-cannon = 岸炮
sight-border = 前往{ $zone }
use-talk = 与{ $name }交谈
use-take = 拾取{ $name }
use-open = 打开宝箱
use-gather = 采集{ $name }
use-forge = 锻造
use-stove = 烹饪
use-vat = 酿造
use-browse = 买卖
use-fire = 开炮

tracker-offered = 去见{ $person }
need-nothing = 材料已备齐
need-item = 下一步：取得{ $item }
need-count = 下一步：取得{ $item }（{ $count }）
need-craft = 下一步：{ $verb }{ $item }
way-click = 点击前往 · { $where }
way-going = 正在前往 · { $where }
way-there = 点击继续
way-busy = 进行中
way-bag = 点击打开行囊
scene-escort = 路程
scene-defend = 坚守
target-trade = 交易
question-party = { $name }邀请你加入队伍。
question-trade = { $name }想与你交易。
told-invited = 已发出邀请
told-solicited = 已请求交易
advice-fallen = 其他武将可以救起你。倒地不会损失财物。
advice-wounded = 身受重伤：后撤，或进食（{ $eat }）
watch-zone = { $target } 或点击：跟随武将 · { $forward } { $left } { $back } { $right } 或小地图：飞行 · 滚轮：缩放

notice-got = { $item } ×{ $count }
notice-got-gear = { $item }。按 { $bag } 打开行囊穿戴
notice-silver = 银两 +{ $silver }
notice-experience = 经验 +{ $gain }
notice-level = 你升到了 { $level } 级
notice-wore = 已穿戴：{ $item }
notice-ate = 已服用：{ $item }
notice-crafted = 已制成：{ $item }
notice-learnt = 你学会了{ $skill }
notice-quest-taken = 新任务：{ $quest }
notice-quest-advanced = 任务有进展：{ $quest }
notice-quest-done = 完成：{ $quest }
notice-quest-failed = 受护者倒下了，可以再试一次
notice-page = 日志中新增了一页史话（{ $journal }）
notice-beast = 奇遇！{ $beast }出没
notice-hermit = 奇遇！有云游高人现身
notice-treasure = 奇遇！你得知了一处宝藏
notice-marked = 已在地图上以紫色标出（{ $map }）
notice-traded = 交易完成
notice-stocked = 已摆上你的摊位
notice-sold = 摊位售出{ $item }，得 { $silver } 两

hermit-teaches = 难得有缘。传你{ $skill }，作第五招。所学不会丢失，可在角色页（{ $character }）中择用。

refused-no-food = 没有可疗伤的饮食。去烹饪或购买一些。
refused-no-merchant = 走到商人身旁才能出售。
refused-all-gathered = 这里已经采尽，稍后便会再生。

hint-quest = 任务在右侧小地图下方。点击任务，即可自动前往。
hint-roam = 用 { $forward } { $left } { $back } { $right } 移动，或点击地面。右键拖动环顾，滚轮缩放。
hint-use = 点击人或物，或走近后按 { $interact }，再按一次作答。头顶有“！”的人有任务给你。
hint-windows = { $bag } 打开行囊，{ $character } 武将，{ $journal } 日志，{ $map } 地图，{ $party } 队伍。Esc 关闭。

dialogue-shop = 买卖
dialogue-leave = 告辞
dialogue-finish = 完成任务
dialogue-go-on = 继续
dialogue-brings = 交付：{ $item }

bag-advice = 点击物品，即可穿戴、服用、出售或丢弃。
bag-wear = 穿戴
bag-worn = 现在穿戴：{ $tip }
bag-bare = 尚未穿戴此类装备。
bag-eat = 服用
bag-drop = 丢弃
bag-drop-yes = 永久丢弃

character-rank = { $general } · { $element } · { $level } 级
character-worn = 装备
character-bare = 军中配发
character-take-off = 卸下
character-secrets = 秘技
character-ready = 已备：{ $skill }
character-no-secrets = 若有福缘，或可遇见云游高人传授秘技。
character-retire = 更换武将

journal-quests = 任务
journal-history = 史话
journal-go = 前往
journal-abandon = 放弃
journal-abandon-yes = 放弃并清除进度
journal-no-quests = 所有任务都已完成。带你的武将上战场吧！
journal-locked = 尚未解锁
journal-no-pages = 每完成一个支线任务，便解锁一页史话。

map-advice = 点击任意位置即可自动前往。
map-surveying = 正在绘制地图…
legend-person = 人物
legend-station = 设施
legend-resource = 资源
legend-fortune = 奇遇
legend-foe = 敌人

party-empty = 队伍最多五人，共享任务与战利品。输入武将的名字，或在世界中点击他。
party-name = 武将的名字
party-invite = 邀请组队
party-leave = 离开队伍
party-leader = 队长
party-dismiss = 请离

shop-buy = 购买
shop-sell = 出售
shop-buy-for = 买 { $count } 件：{ $silver } 两
shop-sell-for = 卖 { $count } 件：{ $silver } 两
shop-advice = 点击物品查看价格。

workshop-needs = 所需材料
workshop-held = 行囊中已有：{ $count }

trade-title = 与{ $name }交易
trade-theirs = 你将得到以下物品与 { $silver } 两
trade-mine = 你将付出以下物品与 { $silver } 两
trade-confirmed = 已确认
trade-unconfirmed = 未确认
trade-advice = 点击加入一件，点击上方取回
trade-rest = 行囊中的其余物品
trade-silver = 付出的银两
trade-add-all = 加入整叠
trade-confirm = 确认
trade-waiting = 等待对方…

market = 集市
market-all = 所有摊位
market-mine = 我的摊位
market-search = 按名称搜索
market-searching = 搜索中…
market-empty = 暂无货物。想要摆摊，请选“出售”。
market-no-match = 没有这个名称的货物在售。
market-back = 上一页
market-on = 下一页
stall-of = { $name }的摊位
stall-advice = 点击想要出售的物品
stall-price-of = { $item }的单价
stall-price = 单价（两）
stall-used = 摊位：{ $used }
stall-stock = 上架 { $count } 件：{ $silver } 两
stall-take-back = 下架
stall-collect = 收取 { $silver } 两
stall-empty = 摊位空着。在“出售”中上架货物，你不在时也会照常售卖。
