### Kibitz in Simplified Chinese. A model made this translation.
### The English is in the folder en, and section.ts says what the variables hold.

## accuracy

accuracy-excellent = 优秀
accuracy-good = 良好
accuracy-fair = 一般
accuracy-shaky = 不稳
accuracy-rough = 较差
accuracy-unjudged = 未评分

## advice

advice-moves = 可走的方向，最佳在前
advice-tapMove = 点选你走的方向。
advice-newTile = 新方块
advice-tapCell = 点选它出现的格子。
advice-chooseCell = 点选它落下的格子。
advice-level = AI 强度
advice-speed = 速度
advice-weaker = 在此之前 AI 较弱。
advice-coachWaits = 教练正在等待这些数据。
advice-reviewWaits = 需要这些数据的步会在下载后评分。
advice-downloading = 正在为 AI 下载 {$size}。
advice-data = AI 的数据
advice-needsUpdate = AI 的数据现在需要新版本。
advice-downloadFailed = 下载失败（{$cause}），正在重试。
advice-downloadsOnce = 需下载 {$size}，仅一次。
advice-less = {$label}：减少
advice-more = {$label}：增加

## aim

aim-pulls = {$Move}会让 {$tile} 离开左下角。
aim-leaves = {$Move}之后 {$tile} 仍不在左下角。
aim-gap = {$Move}会在底行留下空位。
aim-closed = {$Move}不能在 {$tile} 下方腾出空位。
aim-unmade = {$Move}合不出新的 {$tile}。
aim-unstacked = {$Move}不能把两个 {$tile} 上下叠在一起。
aim-unpaired = {$Move}不能让两个 {$tile} 左右相邻。
aim-forced = {$Move}只留下一个空位，那里出 {$tile} 就只能向上了。

## apart

apart-ai = 单独统计：部分走法由 AI 完成或建议。
apart-retry = 单独统计：这些是从其他对局中途接着玩的。
apart-imported = 单独统计：这些是在别处玩的。
apart-unknown = 单独统计：无法确定 AI 是否参与。

## assumed

assumed-large-tiles = 已将每个 f 视为不同的大数，从 {$from} 到 {$to}。
assumed-walls = 已将 f 视为墙，因此棋盘为 {$rows}×{$cols}。
assumed-unread-moves = 没有读取“{$field}”中的走法，只读取了局面。
assumed-counted-fours = 4 的概率估计为 {$percent}%：{$moves} 步中出现 {$fours} 次。

## backup

backup-title = 备份与恢复
backup-open = 打开备份
backup-backUp = 备份
backup-about = 一个文件包含你的对局、最高分、进度、题目和设置，但不含语言、主题和动画。可在这里、其他浏览器或终端版中恢复。恢复时会合并：两边都有的对局保留进度更远的一份。
backup-persistent = 此浏览器会一直保留你的对局，直到你清除网站数据。
backup-evictable = 此浏览器可能为腾出空间而清除你的对局。Safari 在七天未访问后会清除，除非已把 Kibitz 添加到主屏幕。
backup-homeScreen = 在 iPhone 或 iPad 上，主屏幕里的 Kibitz 起初没有对局：请在浏览器中备份，再到那里恢复。
backup-restoring = 正在恢复…
backup-resumed = 你的上一局已在棋盘上。
backup-ready = {$source}可以恢复。
backup-refused = 无法恢复{$source}：{$cause}。
backup-stopped = 恢复中途停止：{$cause}。
backup-notMade = 无法备份：{$cause}。
backup-contents = {$games} 局对局和 {$puzzles} 道题
backup-made = 已将 {$contents}备份为 {$name}。
backup-lacking = {$name} 缺少无法读取的部分：{$cause}。
backup-damaged = {$name} 已损坏，这份备份无法完整恢复它。请保留之前的备份：恢复其中一份也许能修好。
backup-unreadable = 文件已损坏，或不是 Kibitz 的备份
backup-merged = 最高分、设置和练习已合并。

## coach

coach-noMove = 无路可走了。
coach-impossible = 这个棋盘不可能合成 {$tile}。
coach-isOnly = 只能{$move}。
coach-allLose = 怎么走都会结束游戏。
coach-noDanger = 目前没有危险，AI 选择{$move}。
coach-holdsOut = {$Move}能撑得最久。
coach-isBest = {$Move}最好。
coach-isWorse = {$Move}较差。
coach-wouldBeMistake = {$Move}会是一步失误。
coach-wouldBeBlunder = {$Move}会是严重失误。
coach-pause = 停一下，再换个方向。
coach-playAnyway = 仍然这样走
coach-wasBetter = {$Best}更好。
coach-costPoints = 大约损失 {$count} 分。
coach-costLittle = {$Move}损失不大，但有瑕疵。
coach-wasSafe = {$Move}没有评分：当时看不到危险。
coach-wasOnly = 当时只能{$move}。
coach-changedLittle = {$Move}影响不大：败局几乎已定。
coach-atMove = 第 {$number} 步。
coach-moreMistakes = 刚才还有 {$count} 步失误。
coach-risk = {$share} 立即输
coach-allEqual = 怎么走都可以，AI 选择{$move}。
coach-asGood = {$Move}同样好。

## common

common-score = 得分
common-best = 最高分
common-moves = 步数
common-accuracy = 准确度
common-moveCount = {$count} 步
common-pointCount = {$count} 分
common-partOf = {$part} / {$whole}
common-percent = {$figure}%
common-undo = 撤销
common-review = 复盘
common-showMe = 演示
common-explore = 推演
common-retry = 重试
common-reload = 刷新
common-update = 更新
common-restore = 恢复
common-practice = 练习
common-dailyDeal = 每日挑战
common-blocked = 无法{$move}移动。
common-thinking = 思考中…

## daily

daily-rules = 今天所有人从同一个棋盘开始，走法相同，出的方块也相同。当天自己走满 {$count} 步即可计入连续天数。
daily-result = {$score} 分，最大方块 {$tile}，{$count} 步
daily-streak = 连续 {$count} 天
daily-noStreak = 还没有连续记录
daily-shorterStreak = 连续 {$count} 天，最长 {$longest} 天
daily-brokenStreak = 连续已中断，最长 {$longest} 天
daily-counts = 今天已计入。
daily-unplayed = 今天还没玩。
daily-won = 已获胜：{$result}。
daily-soFar = 目前：{$result}。
daily-done = 已完成：{$result}。午夜更新下一局。
daily-note = 今天人人的方块都一样。
daily-streakNote = 已连续 {$count} 天。
daily-play = 开始今日挑战
daily-see = 查看棋盘
daily-playOn = 继续
daily-share = Kibitz 每日挑战 {$date}：{$result}
daily-going = 进行中
daily-withAi = AI 参与
daily-repeat = 非首次尝试

## dialog

dialog-close = 关闭
dialog-reviewGame = 复盘本局
dialog-pastGames = 历史对局
dialog-adviser = 场外指导
dialog-playTen = AI 走 10 步
dialog-import = 导入
dialog-share = 分享与导出
dialog-backup = 备份
dialog-help = 玩法
dialog-coach = 失误提醒
dialog-coachNote = 走错之前先提醒你。
dialog-undo = 撤销与重做
dialog-undoNote = 关闭后落子无悔。
dialog-language = 语言
dialog-theme = 主题
dialog-animation = 动画
dialog-size = 大小
dialog-startGame = 开始游戏
dialog-kept = 当前对局会存入历史对局。
dialog-adviceRules = 那一局的规则
dialog-games = 对局
dialog-showMore = 显示更多
dialog-bestScores = 最高分
dialog-onBoard = 当前对局
dialog-open = 打开
dialog-delete = 删除
dialog-deleted = 已删除
dialog-deletedGames = 已删除的对局
dialog-bringBack = 找回
dialog-noneDeleted = 这里是空的。
dialog-daysKept = 删除的对局在 {$count} 天内可以找回。
dialog-askErase = 永久删除 {$count} 局？
dialog-erase = 永久删除
dialog-keep = 保留
dialog-eraseAll = 立即清空
dialog-setAside = 已搁置的文件
dialog-notDownloaded = 无法下载：{$cause}。
dialog-yourResult = 你的成绩
dialog-today = 今天，{$date}
dialog-week = 最近七天
dialog-played = 已完成
dialog-thisDeal = 这一局的开局
dialog-dealNote = 起点相同，走法相同则出的方块也相同。
dialog-thisPosition = 当前局面
dialog-positionNote = 打开这个棋盘。
dialog-copyLink = 复制链接
dialog-wholeGame = 整局记录
dialog-wholeNote = Kibitz 文件也能在终端版中打开。
dialog-kibitzFile = Kibitz 文件
dialog-exported = 已导出。
dialog-notExported = 无法导出：{$cause}。
dialog-theText = 这段文本
dialog-notOpened = 无法打开{$source}：{$cause}。
dialog-importNote = 粘贴或拖入棋盘、链接，或来自 Kibitz、2048verse、2048next、andstatus 及原版 2048 的对局。
dialog-chooseFile = 选择文件
dialog-playOn = 接着玩
dialog-practiseIt = 练习此局面
dialog-adviseOnIt = 指导此局面
dialog-better = 更好的
dialog-playedMove = 实战
dialog-stepOn = 前进一步
dialog-copyResult = 复制成绩和本局链接

## direction

direction-up = 上
direction-right = 右
direction-down = 下
direction-left = 左

## download

download-status = 服务器返回 {$status}
download-offline = 没有网络
download-stalled = 服务器停止响应
download-other-file = 服务器返回了别的内容
download-damaged = 文件已损坏

## endgame

endgame-eightCells = 八个格子。对局很短，容不得失误。
endgame-nineCells = 九个格子，和大局的最后几步一样紧。
endgame-twelveCells = 十二个格子，就像锁住一行之后再玩。
endgame-lastStretch = 冲刺 65536
endgame-lastStretchNote = 在方阵旁合成第二个 1024。即使完美操作也多半会失败。
endgame-anyMove = 怎么走都对，所以这一步不计。
endgame-unscored = 无法评分：{$cause}。
endgame-build = 合成第二个 {$tile}，再与第一个合并。
endgame-last = 尽量坚持得久一些。
endgame-lastTime = 上次的吻合率是 {$share}。
endgame-valuesHidden = 数值在结束前不显示。
endgame-scoredAfter = 每走一步都会评分。
endgame-toScore = 还有 {$count} 步待评分…
endgame-built = 你用 {$count} 步合成并合并了 {$tile}。
endgame-lost = 走了 {$count} 步后无路可走。
endgame-stopped = 走了 {$count} 步后停止。
endgame-matched = {$count} 次选择中你走对了 {$part} 次。
endgame-exact = 其中 {$count} 次由定式表精确评分。
endgame-puzzles = 有 {$count} 次失误已加入错题本。
endgame-hidden = 隐藏
endgame-match = 吻合率
endgame-bestStreak = 最长连对
endgame-streak = 连对
endgame-show = 显示数值
endgame-hide = 隐藏数值
endgame-finish = 结束
endgame-scoring = 正在为最后几步评分…
endgame-again = 再来
endgame-misses = 查看失误
endgame-result = 结果
endgame-nextMiss = 下一处失误
endgame-playOn = 继续
endgame-streakOf = 连对 {$count}
endgame-played = 已练 {$count} 次。
endgame-playedAndBuilt = 已练 {$count} 次，成功 {$built} 次。
endgame-lastMatch = 上次吻合率：{$share}。

## explore

explore-title = 从这里推演
explore-stepBack = 后退一步
explore-copyCode = 复制棋盘代码

## file

file-lostInExport = 2048verse 回放无法保存{$list}，将按普通的 2048 对局读取。
file-itsRules = 规则（{$rules}）
file-itsFours = 4 的概率（{$share}）
file-itsGoal = 目标（{$tile}）
file-itsLackOfGoal = 无目标的设置
file-itsSpawner = 出块方式（{$spawner}）
file-itsUndone = 已撤销的步
file-itsHelp = 有辅助的标记
file-asExponents = 按指数读取
file-asReading = 读法 {$number}：{$size}，最大方块 {$tile}

## flaw

flaw-misses-win = 错过获胜
flaw-loses = 无谓地结束游戏
flaw-risks-loss = 冒下一个方块就输的风险
flaw-raises-risk = 选了更大的风险
flaw-risks-trap = 冒几步之后就输的风险
flaw-leaves-corner = 离开角落
flaw-misses-corner = 没有进角
flaw-forces-move = 冒被迫移动的风险
flaw-opens-row = 主行出现空位
flaw-opens-column = 主列出现空位
flaw-opens-gap = 大数之间留空
flaw-misplaces = 让方块挡路
flaw-buries = 卡住小方块
flaw-misses-merge = 错过合并
flaw-parts-pair = 拆散一对方块
flaw-breaks-chain = 打断链条

## form

form-rules = 规则
form-endless = 无尽
form-noGoal = 一直玩到无路可走。
form-endsAtGoal = 合成 {$tile} 即获胜。
form-goesOn = 合成 {$tile} 后可以继续玩。
form-spawner = 新方块
form-random = 随机出现。
form-hard = 四分之一出现在最不利的位置。
form-evil = 总是出现在最不利的位置。
form-fours = 4 的概率
form-twos = 其余的新方块是 2。

## formation

formation-block = 方阵定式 {$tile}
formation-snake = 蛇形定式 {$tile}
formation-t = T 形定式 {$tile}
formation-other = 自由阵型 {$tile}

## game

game-bestWithHelp = 辅助最高分
game-goal = 目标
game-howToMove = 滑动或按方向键，相同的方块会合并。
game-welcomeBack = 欢迎回来，接着上次继续。
game-autoplaying = AI 正在走棋，你走一步即可接手。
game-aiPlayed = AI {$move}走了一步。
game-aiPlayedOf = AI {$move}走了一步，还剩 {$count} 步。
game-takenBack = 已撤销。
game-countsAsHelped = 本局记为有辅助。
game-willWarn = 失误提醒已开启：走错之前我会拦住你。
game-cannotWarn = AI 还没准备好，暂时无法提醒。
game-dailyUnwarned = 每日挑战不开启失误提醒，全凭你自己。
game-won = 你赢了！
game-lost = 游戏结束。
game-finalScore = 最终得分：{$score}。
game-wonEarlier = 你合成 {$tile} 获胜后又继续玩了下去。
game-held = {$name}？

## grade

grade-best = 最佳
grade-good = 好棋
grade-inaccuracy = 欠佳
grade-mistake = 失误
grade-blunder = 严重失误

## habit

habit-win = 改进方向：能赢的时候就赢下来。
habit-corner = 改进方向：把最大的方块留在角落。
habit-edge = 改进方向：让大数所在的那条边保持填满。
habit-room = 改进方向：在棋盘填满之前腾出空间。
habit-order = 改进方向：让大小相近的方块挨在一起。

## help

help-rules = 滑动可以把所有方块推向一边。两个相同的方块会合并成它们的和，随后出现一个新的 2 或 4。在棋盘填满之前合成目标方块。
help-assisted = 撤销、提示、失误提醒、AI 和编辑都算辅助，有辅助的对局单独计最高分。导入的对局不计最高分。
help-credit = 你的对局只保存在此浏览器中，可用“备份”导出为文件。Kibitz 源自 Threes、1024 和 Gabriele Cirulli 的 2048。
help-arrows = 方向键、WASD
help-space = 空格
help-enter = 回车
help-shiftArrows = Shift + 方向键
help-move = 移动
help-undo = 撤销、重做
help-hint = 提示、从这里推演
help-insist = 坚持走被教练拦下的一步
help-playTen = AI 走十步
help-autoplay = 开始或停止自动模式
help-press = 按下高亮的按钮
help-escape = 停止 AI，或关闭
help-games = 新游戏、历史对局
help-practice = 练习、进度
help-edit = 编辑棋盘
help-review = 复盘本局
help-cells = 逐格浏览

## kind

kind-rules = {$rules ->
    [endless] 无尽模式
   *[other] {$rules} 规则
  }
kind-fours = 4 的概率 {$share}
kind-goal = 目标 {$tile}
kind-noGoal = 无目标
kind-assisted = 有辅助
kind-imported = 已导入
kind-daily = {$date} 每日挑战

## learn

learn-recap = 诀窍：最大的方块守在角落，它那一行保持填满，每个方块都挨着比它大一级的来合。
learn-warned = 带提醒的对局
learn-warnedNote = 每次走错之前教练都会拦住你，并说明原因。
learn-warnings = 最近 {$count} 局的提醒次数：{$list}。
learn-falling = 正在减少。
learn-notFalling = 还没有减少。
learn-alone = 独立对局
learn-aloneNote = 不用提醒、提示和撤销。每局结束后复盘。
learn-helped = 当前对局用过辅助，所以会新开一局。
learn-gameCount = {$count} 局
learn-builtAlone = 你已独立合成 {$tile}。
learn-builtWarned = 你已在提醒的帮助下合成 {$tile}。
learn-begin = 四步走向 {$tile}。先从课程开始，只要几分钟。
learn-toPuzzles = 接下来，在你失误的地方找出更好的走法。
learn-toAlone = 现在试试不开提醒。
learn-toWarned = 接下来，开着提醒玩，直到合成 {$tile}。

## lesson

lesson-lesson = 课程
lesson-nextLesson = 下一课
lesson-tryAgain = 再试一次。
lesson-wrong = 不对
lesson-corner = 角落
lesson-cornerNote = 给最大的方块安个家。
lesson-cornerSlide = 最大的方块待在角落就不会挡路。把 64 滑到左下角。
lesson-cornerFour = 向左和向下都不会移动它。合成一个 4，并守住角落。
lesson-cornerEight = 很好。用同样的方法合成一个 8。
lesson-cornerHabit = 平时多向左、向下，大数就会聚到角落。
lesson-cornerWhich = 有两种走法能合并 16，但只有一种守得住角落。是哪一种？
lesson-cornerCheck = 向右会把 256 滑出去。每走一步之前，先看角落稳不稳。
lesson-chain = 链条
lesson-chainNote = 让大数从大到小排好。
lesson-chainFeed = 128、64、32、16，这就是链条。从小的一端接上，合成一个 32。
lesson-chainFold = 链条开始连环合并了。合成一个 64，并守住角落。
lesson-chainOn = 继续：合成 128。
lesson-chainEnd = 再合成 256。
lesson-chainWhy = 一次小合并带出了三次合并，因为每个方块都挨着大一级的。
lesson-chainStack = 链条从小的一端生长。把落单的 32 移到另一个 32 上方。
lesson-chainDrop = 让它落下，合成 64。
lesson-chainHabit = 新方块要在链条最小的一端旁边合，别压在最大的上面。
lesson-row = 满行
lesson-rowNote = 锁住底行，多出一个可走的方向。
lesson-rowFill = 底行有空位时，向右会把 256 带出角落。先填满这一行。
lesson-rowStack = 底行锁住了，向右也安全。把两个 8 上下叠在一起。
lesson-rowMerge = 合成一个 16。
lesson-rowWhy = 锁住底行后，安全的方向从两个变成三个。
lesson-rowLoose = 这一行满了却没锁住：两个 16 还能合并。安全地合成 32。
lesson-rowRefill = 合并留下了空位，马上填上。
lesson-rowHabit = 底行每次合并之后，先填满再向右。
lesson-trap = 陷阱
lesson-trapNote = 提前看出被迫的一步。
lesson-trapFind = 两行填满又无可合并时，就只能向上。找出无论出什么方块都不会这样的走法。
lesson-trapWhy = 向下会留下三个方块和一个空位。合并可以等一等。
lesson-trapWhich = 向左和向右都能合并 2，并留下一个空位。哪一边不会掉进陷阱？
lesson-trapStack = 向右让两个 32 上下相邻，无论出什么都能向下。
lesson-back = 回到角落
lesson-backNote = 被迫走一步之后如何补救。
lesson-backForced = 迟早会遇到：只剩一个方向可走。走吧。
lesson-backReturn = 256 下方还没出方块，赶紧把它放回去。
lesson-backHabit = 被迫走一步后要立刻回去，角落多半还空着。
lesson-backSlide = 这次 4 占了角落。256 那一行已锁住，把 4 从它下面滑开。
lesson-backTake = 角落空出来了，占住它。
lesson-backHow = 锁住最大方块所在的行，滑动下面一行，再让它落回去。
lesson-up = 何时向上
lesson-upNote = 锁住一列，向上也安全。
lesson-upPair = 左列已锁住，向上不会带起 256。让两个 8 左右相邻。
lesson-upMerge = 在这一列顶端合成 16。
lesson-upReturn = 这一列的两个 16 能合并，向上不再安全。合成 32。
lesson-upWhen = 角落所在的列已锁住，而向上能让方块凑成一对时，就可以向上。
lesson-upWhich = 向上和向下都能合并 8。哪一个守得住角落？
lesson-upCheck = 列里有空位或一对相同的方块，256 就会被带上去。向上之前先看这一列。
lesson-finish = 合成 2048
lesson-finishNote = 融会贯通，赢下一局。
lesson-finishStack = 底行已锁住，链条也排好了。在 128 上方再合成一个 128。
lesson-finishFeed = 接上链条：合成 256。
lesson-finishCare = 底行不再锁住，要小心。合成 512。
lesson-finishOn = 合成 1024。
lesson-finishWin = 现在在角落合成 2048。
lesson-finishGo = 这就是 2048。角落、链条、满行：现在自己玩一局试试。

## level

level-fast = 快速
level-normal = 普通
level-strong = 强
level-max = 最强

## line

line-best = {$Move}，更好的走法。
line-played = {$Move}，实战的走法。
line-step = 第 {$part} 步，共 {$whole} 步。
line-playing = 游戏继续。
line-won = 游戏获胜。
line-lost = 游戏失败。
line-typical = 由 AI 接着走的一种典型变化。

## link

link-refused = 无法打开该链接：{$cause}。
link-otherDay = 这是 {$date} 的挑战，只有当天的才计入连续天数。
link-replaced = 这一局来自链接，你原来的对局已存入历史对局。

## look

look-auto = 自动
look-light = 浅色
look-dark = 深色
look-off = 关闭
look-quick = 快
look-normal = 正常
look-slow = 慢

## moment

moment-first = 你的第一个 {$tile}！
moment-tile = {$tile}！
moment-best = 新纪录！

## notice

notice-bothKept = 这一局也在另一个窗口里玩过，两份都已保留。
notice-deleted = 该对局已删除，可在历史对局中找回。
notice-gone = 该对局已不存在。
notice-aiStopped = AI 已停止：{$cause}。
notice-coachStopped = 教练已停止：{$cause}。
notice-moveRefused = 无法走这一步：{$cause}。
notice-unreachable = 无法读取已保存的数据：{$cause}。
notice-unsaved = 保存失败：{$cause}。你可以继续玩。
notice-standIn = AI 的数据缺失，暂由较弱的版本代替。

## odds

odds-inTen = {$figure} 成
odds-yours = 你合成 {$tile} 的把握
odds-reach = AI 达到 {$tile} 的概率
odds-first = AI 合成 {$tile} 的概率
odds-second = AI 合成第二个 {$tile} 的概率
odds-allExact = {$caption}：精确值
odds-allEstimated = {$caption}：估计值
odds-someExact = {$caption}：精确值，带 ~ 的为估计值
odds-yoursHeading = 你：{$tile}
odds-aiHeading = AI：{$tile}
odds-secondHeading = 第二个 {$tile}
odds-makes = 这一步合成 {$tile}。
odds-youBuild = 从这里开始，你合成 {$tile} {$count ->
    [0] 的把握不到一成
    [10] 几乎十拿九稳
   *[other] 大约有 {$count} 成把握
  }。
odds-reachIs = AI 达到 {$tile} 的概率为 {$figure}。
odds-firstIs = AI 合成 {$tile} 的{$how ->
    [estimate] 估计概率
   *[sure] 概率
  }为 {$figure}。
odds-secondIs = AI 合成第二个 {$tile} 的{$how ->
    [exact] 精确概率
    [estimate] 估计概率
   *[sure] 概率
  }为 {$figure}。
odds-yoursFell = 你合成 {$tile} 的把握从 {$before}降到 {$after}。
odds-reachFell = AI 达到 {$tile} 的概率从 {$before} 降到 {$after}。
odds-firstFell = 合成 {$tile} 的估计概率从 {$before} 降到 {$after}。
odds-secondFell = 合成第二个 {$tile} 的{$how ->
    [exact] 精确
   *[estimate] 估计
  }概率从 {$before} 降到 {$after}。
odds-seeAi = AI 概率
odds-seeYours = 你的把握
odds-points = 预计还能得的分数
odds-pointsAre = 从这里开始，AI 大约还能得 {$figure} 分。
odds-pointsHeading = 预计得分
odds-grades = 教练对每种走法的评价
odds-gradeHeading = 评价

## offer

offer-resume = 回到你的对局

## origin

origin-ai = AI 参与
origin-retry = 重试
origin-imported = 已导入
origin-unknown = 有辅助（旧版）

## pace

pace-flatOut = 全速
pace-slow = 每步 {$seconds} 秒
pace-quick = {$count} 步/秒

## plan

plan-wins = {$within ->
    [1] 它能合成 {$tile}。
   *[other] 无论出什么方块，{$within} 步内都能合成 {$tile}。
  }
plan-avoids-loss = 这样下一个方块不可能让游戏结束。
plan-takes-corner = 它让 {$tile} 进角。
plan-keeps-corner = 它把 {$tile} 留在角落。
plan-guards-corner = 它防止下一个方块把 {$tile} 逼出角落。
plan-fills-row = 它填满了 {$tile} 所在的行。
plan-fills-column = 它填满了 {$tile} 所在的列。
plan-merges = 它合并两个 {$tile}。
plan-lines-up = 它让两个 {$tile} 相邻，随时可以合并。
plan-chains = 它把 {$other} 移到 {$tile} 旁边。
plan-makes-room = 它用 {$merges} 次合并腾出空间。

## practice

practice-lessonsNote = 几节短课：角落、链条和满行。
practice-endgamesNote = 局面紧凑，每一步即时评分。
practice-learnNote = 课程、带提醒的对局和错题，循序渐进。
practice-searching = 查找中…
practice-unreachable = 无法读取或保存练习：{$cause}。
practice-yours = 你的
practice-aboutAsGood = {$Move}和{$best}差不多好。
practice-wasBest = {$Move}是最佳走法。
practice-next = 下一个
practice-done = 完成
practice-itsGame = 查看原局
practice-yourPosition = 你的局面
practice-yourPositions = 你自己的局面
practice-ownPosition = 自定义局面

## problem

problem-invalid-argument = 其中有无效的设置
problem-invalid-board = 棋盘无效：须有 2 到 12 行，每行等长，方块为 2、4、8 等
problem-illegal-move = 其中有一步不可能的走法
problem-unreadable = 内容已损坏，或不是 Kibitz 能识别的棋盘或对局
problem-ambiguous = 有不止一种读法：请只给一个棋盘，每排写一行
problem-newer-version = 需要更新版本的 Kibitz
problem-unrepresentable = 该格式无法保存这一局
problem-limit-exceeded = 超出了 Kibitz 的大小限制
problem-wasm-unavailable = 此浏览器无法运行 AI
problem-weights-unavailable = AI 的数据缺失或已损坏

## progress

progress-none = 完成一局后，这里会显示你的得分和准确度变化、达到的方块，以及最常见的失误。
progress-games = 局数
progress-average = 平均分
progress-won = 胜率
progress-skill = 水平
progress-tiles = 达到的方块
progress-flaws = 最常见的失误
progress-record = 最高分只计这些对局；你的纪录是 {$score}。
progress-unfinished = 还有 {$count} 局分出胜负后才计入。
progress-unranked = 这些走法大多无法由教练区分优劣。
progress-routine = 每日挑战：{$streak}。
progress-awaiting = 有 {$count} 局等待复盘。
progress-stalled = AI 无法继续：{$cause}。
progress-inMeans = {$title}（每几局取平均）
progress-matchRate = {$title}：吻合率
progress-oneGame = 仅一局：{$figure}。
progress-same = {$count ->
    [1] 最近一局
   *[other] 最近 {$count} 局平均
  } {$figure}，与之前持平。
progress-up = {$count ->
    [1] 最近一局
   *[other] 最近 {$count} 局平均
  } {$figure}，高于之前的 {$before}。
progress-down = {$count ->
    [1] 最近一局
   *[other] 最近 {$count} 局平均
  } {$figure}，低于之前的 {$before}。
progress-skillSame = 你通常得分约 {$figure}。
progress-skillUp = 你通常得分约 {$figure}，高于之前的 {$before}。
progress-skillDown = 你通常得分约 {$figure}，低于之前的 {$before}。

## puzzle

puzzle-title = 错题本
puzzle-note = 来自你自己对局的题目：找出更好的走法。
puzzle-tally = 共 {$count} 题，已解出 {$solved} 题，已掌握 {$learned} 题。
puzzle-forToday = 今日 {$count} 题
puzzle-doneToday = 今日已完成
puzzle-wait = {$count ->
    [0] 今天
    [1] 明天
   *[other] {$count} 天后
  }
puzzle-toGo = 今天还剩 {$count} 题。
puzzle-enough = 今天练这些就够了，其余的不着急。
puzzle-comeBack = 今天没有要复习的了，{$count ->
    [1] 明天
   *[other] {$count} 天后
  }再来。
puzzle-none = 还没有题目。玩一局或练一个残局，最明显的失误就会出现在这里，等你找出更好的走法。
puzzle-fromGame = 找出最佳走法。本题来自某局的第 {$number} 步。
puzzle-fromEndgame = 找出最佳走法。本题来自一个残局。
puzzle-goal = 目标是 {$tile}。
puzzle-fours = 新方块是 4 的概率为 {$share}。
puzzle-turned = 棋盘经过旋转或翻转。
puzzle-right = 答对了。
puzzle-mistake = 当时错在{$move}。
puzzle-looking = 正在你的对局中查找失误…
puzzle-roundOver = 本轮结束：{$whole} 题中一次答对 {$part} 题。
puzzle-unreadable = 暂时无法读取你的题目。
puzzle-learned = 已掌握
puzzle-solved = 已解出
puzzle-comesBack = 下次复习
puzzle-another = 再来一轮
puzzle-remove = 移除此题
puzzle-removed = 已移除，这道题不会再出现。
puzzle-noneClear = 这里没有明显到可以出题的失误。
puzzle-made = 练习中有 {$count} 道题来自这一局。
puzzle-notMade = 无法生成题目：{$cause}。
puzzle-notSearched = 无法从你的对局中查找题目：{$cause}。
puzzle-checking = 正在深入核对失误…

## reason

reason-misses-win = 它错过了稳拿的 {$tile}。
reason-loses = 无论出什么方块，游戏都会结束。
reason-risks-loss = 下一个方块可能让游戏结束（风险 {$risk}）。
reason-raises-risk = 它把下一个方块的风险从 {$before} 提高到 {$after}。
reason-risks-trap = 接下来的 {$count} 个方块可能让游戏结束。
reason-leaves-corner = 它让 {$tile} 离开了角落。
reason-misses-corner = 它错过了让 {$tile} 进角的机会。
reason-forces-move = 下一个方块可能把 {$tile} 逼出角落。
reason-opens-row = 它让 {$tile} 所在的行出现空位。
reason-opens-column = 它让 {$tile} 所在的列出现空位。
reason-opens-gap = 它在 {$tile} 旁留下空位，新方块落在那里会挡路。
reason-misplaces = 它让 {$tile} 挡在{$place ->
    [top-left] 左上方
    [top-right] 右上方
    [bottom-left] 左下方
   *[bottom-right] 右下方
  }。
reason-swaps = 它让 {$tile} 和 {$other} 的位置颠倒了。
reason-buries = 它把 {$tile} 卡在了大数中间。
reason-misses-merge = 它错过了合并两个 {$tile}、腾出空间的机会。
reason-parts-pair = 它让本可相邻的两个 {$tile} 分开了。
reason-breaks-chain = 它把 {$other} 和 {$tile} 隔开了。

## refusal

refusal-bad-cell = 第 {$row} 行第 {$column} 列的“{$cell}”不是方块
refusal-ragged-row = 第 {$row} 行有 {$cells} 格，应为 {$expected} 格
refusal-two-readings = 有两种读法
refusal-several-boards = 其中不止一个棋盘
refusal-foreign-file = {$file ->
    [image] 这是图片，需要文本形式的棋盘
    [video] 这是视频
    [backup] 这是备份文件
    [utf-16] 这是 UTF-16 文本，请另存为 UTF-8
    [replay] 这是 Kibitz 无法读取的其他程序的回放
   *[other] 这不是棋盘或对局
  }
refusal-game-log = 这是整局的日志，请只粘贴其中一个棋盘
refusal-no-board = 其中没有棋盘或对局
refusal-damaged = 内容已损坏

## restored

restored-added = 新增 {$count} 局。
restored-further = 已更新：{$count} 局。
restored-changed = 因撤销或重做而停在另一步：{$count} 局。
restored-broughtBack = 从已删除中找回：{$count} 局。
restored-present = 原本已有：{$count} 局。
restored-deleted = 在已删除的对局中：{$count} 局。
restored-erased = 已永久删除而略过：{$count} 局。
restored-damaged = 备份中已损坏、只恢复了可读部分：{$count} 个文件。
restored-setAside = 因无法读取或有冲突而搁置：{$count} 个文件。

## result

result-built = 已合成
result-unfinished = 未完成
result-won = 获胜
result-lost = 失败

## review

review-unsure = {$count} 步中有 {$part} 步看不到危险，没有评分。准确度只按其余各步计算。
review-lostEndgame = 输在合成第二个 {$tile} 的残局，起初的成功率为 {$figure}。
review-lostToMove = 输在第 {$number} 步。
review-lostToLuck = 输在运气：第 {$number} 步之后出的方块太差。
review-lost = 输在合成 {$tile} 的途中。
review-lostSlowly = 棋盘一点点被填满，最终失败。
review-won = 合成 {$tile} 获胜。
review-wonAndGoing = 已合成 {$tile} 获胜，仍在继续。
review-wonAndLost = 合成 {$tile} 获胜后继续游戏。
review-notOver = 对局尚未结束。
review-flawless = 没有一步被扣分。
review-costMost = 第 {$number} 步最关键。
review-stageBuilt = 合成 {$tile}
review-stageOpen = 冲击 {$tile}
review-endgameFigures = 吻合率 {$match} · 损失 {$givenAway} · 运气 {$luck}
review-endgamesKey = 吻合率只统计可能走错的步。损失和运气都以合成成功率的百分点计，带 ~ 的为估计值。
review-skill = “你的把握”按通常得分约 {$score} 的玩家计算。
review-chartOfMarks = 被扣分的步
review-chartOfYours = 你合成每个下一级方块的把握。
review-chartOfReach = AI 达到 {$tile} 的概率。
review-chartOfReaches = AI 达到 {$tile} 及之后每一级方块的概率。
review-chartOfEndgames = 残局中为 AI 合成目标方块的概率。
review-chartOfLate = 残局中及 32768 之后为 AI 合成目标方块的概率。
review-wandered = 最后 {$whole} 步里有 {$part} 步它不在角落。
review-against = 有 {$count} 步没做到，例如第 {$number} 步。
review-notGraded = 这一步还没有评分。
review-finalPosition = 最终局面。后退可查看每一步的点评。
review-notFinished = 复盘尚未完成。
review-failed = 复盘失败：{$cause}。
review-move = 步数
review-end = 终局
review-played = 实战
review-outOfHundred = {$figure} / 100
review-unjudged = 没有一步被评分。在这种棋盘上，教练只在看到危险时才评分。
review-lostToTile = 输在一个运气太差的方块。
review-worst = 最差
review-chartOfPoints = 每一步之后 AI 还能得的分数。

## screen

screen-back = 返回
screen-backToGame = 返回对局
screen-rows = 行数
screen-columns = 列数
screen-copied = 已复制
screen-copyBoard = 摆出你的棋盘
screen-editBoard = 编辑棋盘
screen-clear = 清空
screen-tiles = 方块
screen-tile = 方块
screen-noTile = 无
screen-paint = 点一下格子填入，再点一下清除。
screen-palette = 要放置的方块
screen-eraser = 橡皮
screen-advise = 开始指导
screen-startGame = 以此开新局
screen-apply = 应用
screen-move = {$move}移动
screen-things = 练习项目
screen-pasteBoard = 粘贴一个棋盘，从那里接着玩。
screen-makePuzzles = 生成题目
screen-progress = 进度
screen-figures = 你的数据
screen-reading = 正在读取你的对局…
screen-kind = 对局类型
screen-play = 开始玩
screen-download = 下载
screen-needsData = AI 至少需要 {$size} 数据。
screen-trendOn = {$title}，{$date}
screen-trendFrom = {$title}，{$from} 至 {$to}
screen-findings = 复盘结果
screen-retry = 从这里重玩
screen-practise = 从这里练习
screen-practiseFrom = 从第 {$number} 步练习
screen-fromMove = 从第 {$number} 步起
screen-endgameResult = {$title}：{$result}
screen-share = 分享与导出
screen-afterMoves = 共 {$count} 步，已走 {$part} 步
screen-graded = 已评 {$part} 步，共 {$count} 步
screen-cancelled = 已取消：{$count} 步中评了 {$part} 步。
screen-cancel = 取消
screen-startOver = 重新开始
screen-turningPoints = 转折点
screen-moveNumber = 第 {$number} 步
screen-accuracy = 准确度表示你的走法与最佳走法的接近程度：{$figure}，{$word}。
screen-stages = 各阶段的准确度
screen-previousMistake = 上一处失误
screen-previousMove = 上一步
screen-nextMove = 下一步
screen-nextMistake = 下一处失误
screen-pause = 暂停
screen-replay = 播放

## shell

shell-title = Kibitz：有 AI 陪练的 2048
shell-newGame = 新游戏
shell-menu = 菜单
shell-board = {$size} 棋盘
shell-empty = 空
shell-coach = 教练
shell-redo = 重做
shell-hint = 提示
shell-autoplay = 自动
shell-stop = 停止
shell-edit = 编辑
shell-rules = 规则
shell-endAdvice = 结束指导
shell-keepGoing = 继续玩
shell-takeBack = 悔棋
shell-share = 分享
shell-nextStep = 下一步
shell-playAgain = 再来一局
shell-learn = 学会合成 2048
shell-unsaved = 未保存
shell-notices = 通知
shell-dismiss = 知道了
shell-partFailed = 页面的这一部分加载失败。
shell-pageFailed = 页面出错了。
shell-gameFailed = 该对局无法显示，已新开一局。
shell-languageFailed = 该语言加载失败。
shell-linksFailed = 用于打开链接的部分加载失败。
shell-carryOver = 在浏览器里玩的对局不在这里。请先在浏览器中备份，再到这里恢复。
shell-newVersion = 新版本已就绪。
shell-updateWaits = 本局尚未保存，更新将留到下次访问。

## spawner

spawner-random = 随机
spawner-hard = 困难
spawner-evil = 地狱

## spoken

spoken-moved = {$Move}。
spoken-gained = {$Move}，得 {$gained} 分，总分 {$score}。
spoken-newTile = 第 {$row} 行第 {$column} 列出现 {$tile}。
spoken-placed = 已在第 {$row} 行第 {$column} 列放入 {$tile}。
spoken-cleared = 已清空第 {$row} 行第 {$column} 列。
spoken-score = 得分 {$score}。
spoken-opened = {$size} 棋盘。
spoken-playingOn = 继续游戏。
spoken-autoplay = 自动模式已开启。
spoken-aiStopped = AI 已停止。
spoken-pending = 已{$move}移动，请选择新方块的位置。

## status

status-new = 新
status-underWay = 进行中
status-done = 已完成

## storage

storage-place = 历史对局中的一个下载项。
storage-full = 浏览器存储已满
storage-silent = 浏览器存储没有响应
storage-newer = 浏览器存储属于更新版本的 Kibitz
storage-denied = 浏览器拒绝访问存储
storage-noWorker = 无法启动

## subject

subject-up = 向上
subject-right = 向右
subject-down = 向下
subject-left = 向左

## topic

topic-practice = 练习
topic-learn = 你的第一个 2048
topic-tutorials = 入门课程
topic-endgames = 残局

## trainer

trainer-block = 方阵定式：{$tile}
trainer-blockNote = 固定六个大数，合成第二个 {$tile}。
trainer-snake = 蛇形定式：{$tile}
trainer-snakeNote = 锁住顶行，在下方合成第二个 {$tile}。
trainer-t = T 形定式：{$tile}
trainer-tNote = 保持两行填满，在大数之间的缺口合成第二个 {$tile}。

## trouble

trouble-newer = {$name} 需要更新版本的 Kibitz，已保持原样。
trouble-cutShort = 有一局存档不完整：{$all} 步中还剩 {$left} 步。
trouble-damaged = {$name} 有一部分无法读取，其余部分照常使用。
trouble-unreadable = 无法读取 {$name}。
trouble-kept = 损坏的文件已保留为{$place}
trouble-untouched = 它保持原样，名为 {$name}

## verdict

verdict-best = {$Move}不比任何走法差。
verdict-good = {$Move}是一步好棋。
verdict-inaccuracy = {$Move}略欠精确。
verdict-mistake = {$Move}是一步失误。
verdict-blunder = {$Move}是严重失误。

## way

way-up = 向上
way-right = 向右
way-down = 向下
way-left = 向左
