## The shell

nav-Play = 游戏
nav-Watch = 观战
nav-Tournaments = 比赛
nav-People = 好友
nav-Rankings = 排行榜
nav-Shop = 商店
nav-Profile = 战绩
nav-chat = 聊天
loading = 正在获取…
one-moment = 请稍候…
ask-again = 重试
not-sent = 未能发送，请在连接恢复后重试。
search-lost = 连接中断，匹配已结束。
page = 第 { $page } 页
page-of = 第 { $page } / { $pages } 页
page-previous = ‹ 上一页
page-next = 下一页 ›
span-days = { $count } 天
span-hours = { $count } 小时
span-minutes = { $count } 分钟
span-seconds = { $count } 秒
register-now = 注册

## Games

choose-game = 选择游戏
no-games = 此服务器没有游戏。请联系管理员添加，或退出后另选服务器。
game-missing = 你还没有这个游戏。请把它的库文件放入 { $folder }，然后重启演武。
game-too-old = 你的游戏版本比服务器旧，请升级后再玩。
game-downloadable = 你还没有这个游戏，可以从服务器下载。
game-other-build = 服务器上有另一个版本。
game-no-build = 这个游戏没有适用于你的系统（{ $system }）的版本。
download = 下载…
download-question = 要下载{ $game }吗？
download-warning = 游戏是本机代码，以你的身份运行，你在这台电脑上能做的它都能做。请只在信任此密钥的发布者时继续。
download-details = { $id } { $version } · { $size } MB · 签名密钥：
download-yes = 下载并运行
downloading = 正在下载…
download-failed = 下载失败：{ $cause }
download-changed = 游戏与发布者的签名不符，已拒绝。
download-other-key = 此服务器改用了另一位发布者的密钥，已拒绝。若你清楚更换的原因，请删除 { $folder } 后重启演武。
for-players = { $most } 人
for-players-range = { $least } 至 { $most } 人
your-rating = 你的等级分 { $rating }
quick-match = 快速匹配
searching = 匹配中…
play-computer = 与电脑对战
computer-strength = 电脑水平
room-summary = { $tables } 桌 · { $people } 人
shared-world = 多人同在的世界
enter-world = 进入世界
watch-world = 旁观
world-empty = 暂时无人可旁观

## Quick match and parties

search-title = 正在匹配{ $game }
search-range = 对手等级分 { $least } 至 { $most }
search-anyone = 对手等级分不限
search-others = { $count ->
        [0] 暂无他人在匹配
       *[other] 另有 { $count } 人在匹配
    }
search-bots = 可以继续等，也可以先与电脑对战：
party-hint = 与好友组队匹配，会分到同一桌；分阵营时同属一方。
party-invite = 邀请组队
party-leave = 退出队伍
party-leader = 队长

## Rooms and tables

room-hint = 点击空位即可入座。
make-table = 创建桌子
show-All = 全部
show-Waiting = 等待中
show-Playing = 对局中
show-Empty = 空桌
more-filters = 筛选
without-password = 无密码
without-stake = 无押注
any = 不限
find-table = 玩家名或桌号
table-count = { $count } 桌
no-tables = 没有符合条件的桌子。
clear-filters = 显示全部桌子
sit = 坐
join = 加入
players = 玩家
watch = 旁观
table-empty = 空桌
table-waiting = 等待中
table-playing = 对局中
table-locked = 有密码
table-tournament = 比赛
table-host = 桌主：{ $name }
locked-question = 此桌设有密码
locked-enter = 进入

## Setting a table up

new-table = 设置 { $number } 号桌
sit-down = 入座
optional = 可不填
clock = 计时
clock-brief = { $minutes } 分 + { $increment } 秒
stake = 押注
spectators-label = 旁观
bad-options = 无法按此设置开局。
rated-hint = 只有注册玩家之间、从正常开局下的对局才计等级分和押注。
guest-hint = 游客的对局不计等级分和押注，注册后即可。

## The player's own table

where-table = { $game } { $number } 号桌
where-zone = { $world } · { $zone }
place-seated = 你正在{ $place }。
place-watching = 你正在旁观{ $place }。
your-turn = 轮到你了
turn-notice = 轮到你了，请回到游戏窗口。
window-open = 游戏在单独的窗口中。
window-closed = 游戏窗口已关闭，位置会为你保留片刻。
window-died = 游戏窗口意外关闭，位置会为你保留片刻。
window-no-graphics = 游戏需要 Vulkan、Metal、Direct3D 12 或 OpenGL。请更新显卡驱动（Debian 和 Ubuntu 可安装 mesa-vulkan-drivers），再重新打开窗口。位置会为你保留片刻。
reopen = 重新打开窗口

## Watching

watch-now = 正在对局
watch-about = 各房间里最值得一看的对局。
nothing-to-watch = 现在没有对局。去开一局，让别人来看你吧。

## Invitations

invite = 邀请
invited = 已邀请
joined = 已加入
invite-name = 邀请 { $name }
invite-to-party = 邀请好友组队
invite-to-table = 邀请好友入座
no-friends-online = 没有好友在线。可以在“好友”里查找，或点击聊天中的名字添加。
to-my-table = 来你这桌：{ $place }
to-my-party = 和你组队匹配
to-a-game = 来一局{ $game }
to-a-party = 组队一起匹配
inviting = 已邀请 { $name }
invited-by = { $name } 邀请你
accept = 接受
decline = 拒绝
withdraw = 撤回
reply-accepted = { $name } 接受了你的邀请。
reply-declined = { $name } 拒绝了你的邀请。
reply-unanswered = { $name } 没有回应你的邀请。
reply-expired = { $name } 的邀请已过期。
reply-withdrawn = { $name } 撤回了邀请。

## Chat

talk-Lobby = 全服
talk-Room = 房间
talk-Private = 私聊
talk-empty = 还没有人说话，打个招呼吧。
no-conversations = 还没有私信。打开某人的战绩页，就能给对方写信。
send = 发送
write = 私信
write-back = 回复
written = { $name }：{ $line }

## Friends, blocks and reports

friends-online = { $friends ->
        [0] 还没有好友
       *[other] { $friends } 位好友，{ $online } 位在线
    }
find-people = 按名字查找玩家
people-Friends = 全部好友
people-Requests = 好友申请
people-Messages = 消息
people-Blocked = 黑名单
no-friends = 在上方按名字查找，或点击聊天和房间里的名字，把对方加为好友。
no-requests = 没有待处理的申请。发出和收到的好友申请都会列在这里。
no-blocks = 黑名单是空的。要屏蔽某人，请打开对方的战绩页。
nobody-found = 没有以此开头的名字，试试少输几个字。
presence-offline = 离线
presence-lobby = 在大厅
presence-playing = 在{ $place }
presence-watching = 正在旁观{ $place }
befriend = 加好友
befriending = { $name } 想加你为好友。
unask = 撤回申请
unfriend = 删除好友
unfriend-question = 要与 { $name } 解除好友吗？
unfriend-warning = 你们将看不到彼此的状态，之后可以重新申请。
relation-asking = 想加你为好友
relation-asked = 等待对方同意
relation-blocked = 你已屏蔽这位玩家
block = 屏蔽
unblock = 解除屏蔽
block-question = 要屏蔽 { $name } 吗？
block-warning = 你将看不到对方的发言。对方不能给你私信或发邀请，你们不会被匹配到一起，好友关系也会解除。
report = 举报
report-name = 举报 { $name }
report-about = 只有本服务器的管理员能看到举报。请选择原因：
report-note = 事情经过（可不填）
report-send = 提交举报
reported = 举报已提交，谢谢。
complaint-Abuse = 辱骂
complaint-Cheating = 作弊
complaint-Spam = 刷屏或广告
complaint-Name = 名字不当
complaint-Other = 其他

## Profiles and rankings

here-since = { $date } 加入
your-account = 账号设置
figure-games = 对局
figure-won = 胜率
figure-escapes = 逃跑率
figure-coins = 金币
record = { $won } 胜 · { $drew } 和 · { $lost } 负 · { $escaped } 逃跑
rating-in = { $game }等级分走势
rated-games = { $count } 局计分对局
past-games = 历史对局
no-past-games = 你还没有下完的对局。下完一局，就能在这里回放。
no-games-of-theirs = 这位玩家还没有可查看的对局，邀请对方来一局吧。
replay-failed = 无法打开回放窗口：需要该游戏的库文件和显卡驱动。
rankings-about = 各游戏的高手。对局太少的等级分带有问号。
no-rated-games = 此服务器的游戏都不计等级分。
nobody-ranked = 还没有人上榜。和注册玩家下一局，成为第一人吧。
not-ranked = 下完一局计分对局，这里就会显示你的名次。
guest-unranked = 游客不参加排名。

## The shop

no-real-money = 金币来自对局和每日奖励，不涉及真钱。
coins = { $coins } 金币
collect-allowance = 领取今日 { $coins } 金币
next-allowance = { $time }后可再领 { $coins } 金币
your-bag = 背包
bag-empty = 空空如也，在下面买点什么吧。
bag-about = 入座后在“道具”中使用。
for-any-table = 任意一桌
for-unrated = { $game }，不计分对局
buy = 购买
cannot-afford = 金币不够
bag-full = 背包已满

## Tournaments

tournaments-about = 限时擂台：时间内连续对局，随时加入，随时暂停。
tournaments-guest = 注册后才能参加或举办比赛，游客可以旁观。
no-tournaments = 暂时没有比赛。任何注册玩家都可以举办一场。
no-tournament-games = 比赛需要双人棋牌游戏，而你没有此服务器上的这类游戏。
organise = 举办比赛
organise-yes = 发布比赛
tournament-name = 名称
tournament-name-hint = 例如：秋月杯
tournament-game = 游戏
tournament-wait = 多久后开始
tournament-length = 时长
at-once = 立即
under-way = 进行中
starts-in = 距开始 { $time }
ends-in = 距结束 { $time }
ended-at = 结束于 { $time }
entrants = { $count } 人参赛
led-by = { $name } 领先
won-by = 冠军：{ $name }
no-winner = 无人得分
no-entrants = 还没有人报名，来当第一个吧。
entrant-paused = { $rating } · 已暂停
pause = 暂停
resume = 继续参赛
arena-open = 加入后，只要你有空就会自动配对。
arena-entered = 你已报名，开赛后对局窗口会自动打开。
arena-pairing = 正在为你寻找下一位对手…
arena-elsewhere = 离开当前的桌子后才会配对。
arena-playing = 你正在对局，祝你好运！
arena-paused = 你已暂停，积分保留。
arena-rules = 主办：{ $name }。胜得 2 分，和得 1 分，两连胜后得分加倍。结束前开始的对局都计入成绩。
