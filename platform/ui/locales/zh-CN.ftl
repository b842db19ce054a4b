## Shared

app-name = 演武
computer = 电脑
guest-name = 游客 { $number }
someone = 某位玩家
main-room = 大厅
table-number = { $number } 号桌
spectators = { $count } 人旁观
cancel = 取消
close = 关闭
leave = 离开此桌
reconnecting = 连接已断开，正在重连…
departure-timed-out = 你离开太久，位置已被收回。
departure-game-failed = 游戏出错，此桌已关闭，本局不计成绩。
leave-question = 要离开此桌吗？
sign-out-question = 要退出登录并离开此桌吗？
quit-question = 要关闭演武并离开此桌吗？
leave-warning = 你将让出座位，并放弃正在进行的对局。
leave-yes = 离开
leave-no = 留下

## What games and the SDK may rely on

yanwu-value = { $value }
yanwu-resigned = { $name } 认输。
yanwu-escaped = { $name } 中途离开。

## Signing in

tagline = 棋牌与沙场，人人都能开设的游戏平台。
other-language = English
no-chinese-font = 要显示中文，请安装字体，例如 fonts-wqy-microhei。
server = 服务器
this-computer = 本机
add-server = 添加服务器
add-server-yes = 添加
add-server-link = + 添加服务器
remove-server = 移除
server-address = 地址，如 games.example.org:7420
bad-address = 请输入主机名或 IP 地址，端口可省略，如 games.example.org:7420。
play-as-guest = 以游客身份进入
or-account = 或使用账号
log-in = 登录
register = 注册
create-account = 创建账号
have-account = 已有账号
name = 名字
password = 密码
new-password = 密码，至少 { $least } 个字符
password-again = 再次输入密码
passwords-differ = 两次输入的密码不一致。
connecting = 正在连接…
unreachable = 无法连接服务器，请检查地址，并确认它正在运行。（{ $cause }）
local-failed = 本机服务器无法启动：{ $cause }
wrong-version = 服务器的演武版本与本程序不兼容，请升级较旧的一方。
certificate-changed = 此服务器的证书已更换
certificate-warning = 可能是管理员重装了服务器，也可能有人冒充。请向管理员核对以下指纹后再继续：
certificate-trust = 信任此证书
settings-unsaved = 设置未能保存：{ $cause }

## Games, rooms and tables

sign-out = 退出登录
choose-game = 选择游戏
no-games = 此服务器没有游戏。请联系管理员添加，或退出后另选服务器。
play-computer = 与电脑对战
rooms = 或进入房间与他人同玩
room-summary = { $tables } 桌 · { $people } 人
game-missing = 你还没有这个游戏。请把它的库文件放入 { $folder }，然后重启演武。
game-too-old = 你的游戏版本比服务器旧，请升级后再玩。
all-games = ‹ 全部游戏
room-hint = 点击空位即可入座。
lock-table = 桌子密码（可不填）
lock-hint = 先填密码再坐到空桌，就只有知道密码的人能加入。
loading-tables = 正在获取桌子列表…
sit = 坐
watch = 旁观
table-empty = 空桌
table-waiting = 等待中
table-playing = 对局中
table-locked = 有密码
locked-question = 此桌设有密码
locked-enter = 进入
place-seated = 你正坐在{ $game } { $number } 号桌。
place-watching = 你正在旁观{ $game } { $number } 号桌。
window-open = 游戏在单独的窗口中。
window-closed = 游戏窗口已关闭，位置会为你保留片刻。
window-died = 游戏窗口意外关闭，位置会为你保留片刻。
window-no-graphics = 游戏需要 Vulkan、Metal、Direct3D 12 或 OpenGL。请更新显卡驱动（Debian 和 Ubuntu 可安装 mesa-vulkan-drivers），再重新打开窗口。位置会为你保留片刻。
reopen = 重新打开窗口

## The game window

window-title = { $game } · { $number } 号桌 · 演武
seat-you = { $name }（你）
seat-ready = 已准备
seat-not-ready = 未准备
seat-away = 暂离
seat-score = { $score } 分
seats-free = { $count } 个空位
add-computer = 添加电脑玩家
ready = 准备
not-ready = 取消准备
rematch = 再来一局
prompt-ready = 准备好了吗？
prompt-more-players = 等待其他玩家入座
prompt-others = 等待其他玩家准备
prompt-spectator = 等待对局开始
you-won = 你赢了！
you-lost = 你输了
drawn = 和局
winners = { $names } 获胜
name-separator = 、
chat-empty = 还没有人说话。按回车键打个招呼吧。
chat-placeholder = 说点什么
not-in-control = 另一个窗口已接管此座位，本窗口只能观看。
table-gone = 你已不在此桌

## Refusals, by their names in the protocol

refused-Malformed = 服务器与本程序无法互相理解。
refused-TooFast = 操作太快，请稍后再试。
refused-Silent = 连接太久没有响应，请重试。
refused-Busy = 服务器繁忙，请重试。
refused-ShuttingDown = 服务器正在关闭。
refused-Storage = 服务器无法访问数据库，请重试。
refused-BadName = 名字须为 { $least } 至 { $most } 个汉字、字母或数字，可含空格和 _ - . 符号。
refused-NameTaken = 这个名字已有人使用，请换一个。
refused-BadPassword = 密码须为 { $least } 至 { $most } 个字符。
refused-WrongPassword = 名字或密码不对。
refused-TooManyAttempts = 尝试次数过多，请一分钟后再试。
refused-Expired = 登录已过期，请重新登录。
refused-NotFound = 服务器上已没有这个房间或桌子。
refused-SeatTaken = 这个座位刚被别人坐了。
refused-TableFull = 此桌已满。
refused-NoEmptyTable = 没有空桌了，请到房间里加入别人的桌子。
refused-TableClosing = 此桌正在关闭，请另选一桌。
refused-WrongTablePassword = 桌子密码不对。
refused-GameUnderWay = 此桌正在对局。
refused-AlreadyPlaying = 你已在对局中，请先下完或离开。
refused-NotAtTable = 你的位置已不在：离开太久，或服务器已重启。
refused-NotSeated = 只有入座的玩家才能这样做。
refused-NotInControl = 另一个窗口已接管此座位。
refused-NoGame = 当前没有对局。
refused-NoComputer = 电脑不会玩这个游戏。
refused-BadChat = 消息须为 { $least } 至 { $most } 个字符。
