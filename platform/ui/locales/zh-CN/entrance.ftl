## The frame

tagline = 棋牌与沙场，人人都能开设的游戏平台。
other-language = EN
no-chinese-font = 要显示中文，请安装字体（例如 fonts-wqy-microhei），然后重启演武。
theme-dark = 深色主题
theme-light = 浅色主题
settings-unsaved = 设置未能保存：{ $cause }
reconnect-attempt = 第 { $number } 次尝试
reconnect-now = 立即重试

## Servers

servers = 服务器
this-computer = 本机
change-server = 切换 ›
server-state = { $players } 人在线 · { $ping } 毫秒
server-asking = 正在查询…
server-unreachable = 无法连接
server-changed = 证书已更换
server-busy = 繁忙
server-incompatible = 版本不兼容
server-own = 随时可玩，无需联网
server-nearby = 局域网
server-suggested = 其他服务器推荐
server-saved = 手动添加
nearby-searching = 正在查找局域网内好友开设的服务器…
nearby-off = 演武以回环地址启动，因此不会查找局域网。
server-address = 地址，如 games.example.org:7420
add-server = 添加
bad-address = 请输入主机名或 IP 地址，端口可省略，如 games.example.org:7420。
servers-full = 列表最多保存 { $most } 个服务器，请先移除一个。
remove = 移除
remove-question = 要移除“{ $name }”吗？
remove-server-warning = 它的账号也会从本机列表中移除。注册账号仍可重新登录，游客则无法找回。

## Signing in

play-as-guest = 以游客身份进入
resume-guest = 以{ $name }继续
new-guest = 新游客
accounts-only = 此服务器不接待游客，请使用账号。
or-account = 或使用账号
name = 名字
log-in = 登录
register = 注册
keep-signed-in = 保持登录
needs-name = 请输入名字，或先注册。
needs-password = 请输入密码以登录。
guest-expired = 该游客的登录已过期。请以新游客身份进入，或注册账号。
welcome-back = 欢迎回来
account-kept = 已登录
account-not-kept = 需要密码
remove-guest-warning = 游客没有密码，移除后金币、道具和游戏进度都无法找回。
unreachable = 无法连接服务器，请检查地址，并确认它正在运行。（{ $cause }）
local-failed = 本机服务器无法启动：{ $cause }
wrong-version = 服务器的演武版本与本程序不兼容，请升级较旧的一方。
certificate-changed = 此服务器的证书已更换
certificate-warning = 可能是管理员重装了服务器，也可能有人冒充。请向管理员核对以下指纹后再继续：
certificate-trust = 信任此证书

## Registering

register-title = 注册账号
step-name = 1. 起名
step-password = 2. 设置密码
step-ready = 3. 确认
next-step = 下一步 ›
new-name = 其他玩家看到的名字
name-checking = 正在检查名字是否可用…
name-free = 这个名字可以使用。
name-unchecked = 暂时无法向服务器查询，最后一步会再检查一次。
new-password = 新密码
password-again = 再次输入新密码
password-repeat = 请再输入一遍。
passwords-match = 两次输入一致。
passwords-differ = 两次输入的密码不一致。
register-last-word = 请牢记密码：忘记后只能请管理员重置。
invitation-code = 邀请码
create-account = 创建账号

## The account

guest-pitch = 你正以游客身份游玩。注册后可以自己起名、获得等级分，并领到一笔金币。已有的金币、道具和对局记录都会保留。
registered = 注册成功，原有的一切都已保留。
switch-account = 切换账号
guest-sign-out-question = 要退出并放弃这个游客身份吗？
guest-sign-out-warning = 游客退出后无法再次登录，金币、道具和游戏进度都会丢失。注册即可保留。
change-password = 修改密码
change-password-note = 修改后，其他设备上的登录都会失效。
change-password-yes = 确认修改
current-password = 当前密码
wrong-current-password = 当前密码不对。
password-changed = 密码已修改。
delete-account = 注销账号…
delete-question = 要注销这个账号吗？
delete-warning = 名字、金币、道具、等级分和好友都将永久删除，无法恢复。
delete-yes = 永久注销
account-waiting = 正在等待服务器…
account-unanswered = 服务器答复前连接已断开，更改可能没有生效。

## Hosting for friends

host = 联机
hosting-title = 与好友联机
hosting-on = 已向局域网开放
hosting-switch = 向局域网开放本机服务器
hosting-off = 开启后，同一局域网内的任何人都可以加入游玩。每次启动演武时，此开关都是关闭的。
hosting-moving = 请稍候…
hosting-announced = 好友在登录页点击“切换”即可看到它，也可以手动添加地址：
hosting-unannounced = 无法在局域网内广播，请让好友在服务器列表中手动添加地址：
hosting-no-network = 本机尚未连接网络。连接后，地址会显示在这里。
hosting-loopback = 演武以回环地址启动，因此只有本机可以加入：
address-copy = 复制
address-copied = 已复制
hosting-others = { $count ->
        [0] 还没有其他玩家加入。
       *[other] 已有 { $count } 位其他玩家加入。
    }
hosting-firewall = 如果好友无法加入，请在本机防火墙中放行 TCP 和 UDP 端口 { $port }。自动发现还需要 UDP 端口 5353。
hosting-elsewhere = 本机服务器由另一个演武窗口运行，请在那个窗口中开启。
hosting-failed = 无法开放服务器：{ $cause }
hosting-stop-question = 要停止联机吗？
hosting-stop-yes = 停止联机
hosting-quit-question = 还有人在玩，要退出吗？
hosting-quit-yes = 退出
hosting-go-on = 继续联机
hosting-warning = 本机服务器上还有 { $count } 位其他玩家，他们的连接将会断开。
