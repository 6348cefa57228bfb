# Model-translated from the English file.

language-name = 中文

## Every page

skip = 跳到正文
nav = 主菜单
nav-ask = 提问
nav-collections = 馆藏
nav-search = 探索
nav-chats = 我的对话
language = 语言
curators = 馆藏管理
to-start = 回到首页
records = { $number } 条记录
collections = { $number } 个馆藏
ideas = { $number } 个建议

## The start page

start-title = 您想看些什么？
start-lead = 用自己的话提问，或上传一张照片。回答会连同藏品一起呈现。
examples = 示例问题
prompt-show = 给我看 { $theme }
prompt-count = 有多少条记录提到 { $theme }？
prompt-collections = 都有哪些馆藏？
prompt-abilities = 你可以做些什么？
all-collections = 全部馆藏
continue = 继续对话

## The empty catalogue

welcome-eyebrow = 欢迎
welcome-title = 展架还是空的
sample-title = 试用示例
sample-lead = CollEX 自带三个小型教学馆藏。它们是绘图，并非实物照片，片刻即可就绪。
sample-load = 载入示例
sample-importing = 正在绘制示例…
sample-failed = 无法载入示例：{ $message }
import-title = 导入您的馆藏
import-here = 上传表格及其图片，并在导入前检查。
import-open = 在浏览器中导入
import-lead = 也可以把含有 id、title 和 image 三列的表格与图片放进同一个文件夹。其余各列都会成为字段。
import-from-source = 在源代码副本中：
import-then = 在终端中运行以下命令，然后刷新页面。服务器无需停止。

## Downloads and indexing

progress = 进度
downloading = 正在下载 { $model }：{ $done } / { $total } MB
preparing = 正在准备 { $model }
model-failed = { $model } 不可用。{ $message }
indexing = 正在为外观搜索建立索引：还剩 { $number } 项。文字搜索已可使用。
all-ready = 一切就绪。

## Collections and records

collection = 馆藏
licence = 许可
source = 来源
contacts = 联系方式
no-picture = 暂无图片
full-size = 查看原图
as-json = 此记录的 JSON
similar = 外观相似
ask-about = 询问这件藏品
prompt-about = 介绍一下 { $title } ({ $identifier })
pages = 分页
page-of = 第 { $page } 页，共 { $pages } 页
page-number = 第 { $page } 页
previous = 上一页
next = 下一页

## Looking at pictures

views = 视图
view-number = 视图 { $number }
look-title = 仔细观察
look-words = 就图片提问，或写出要找的东西
look-ask = 提问
look-locate = 标出位置
look-caption = 简述
look-describe = 详细描述
look-read = 识别文字
look-detect = 找出物体
look-search = 搜索相似藏品
look-again = 再看一次
look-remote = { $model } · 图片会发送至 { $host }
looking = 正在查看图片…
crop = 选择局部
crop-drag = 在图片上拖出一个方框，或修改这些百分比数值。
crop-type = 请按图片的百分比填写局部范围。
crop-left = 左
crop-top = 上
crop-width = 宽
crop-height = 高
machine-read = 机器识别
machine-read-hint = 这是模型从图片中看到的内容，可能有误，也不属于目录。
sight-caption = 描述
sight-text = 图片中的文字
sight-things = 图片中的物体
sight-named = 查找：{ $names }
sight-closer = 近看：
sight-no-text = 没有发现文字。
sight-nothing = 没有找到任何东西。
sight-approximate = 方框只是大致位置。
sight-english = 此模型只能用英语回答。

## Comparing

compare = 比较
compare-title = 并排比较
compare-choose = 请选择二至五条记录。
compare-pick = 比较：{ $title }
compare-clear = 清除
compare-more = 添加记录
compare-add = 添加
compare-differs = 不同
compare-differences = 有 { $number } 个字段不同。
compare-odd = 外观与众不同
compare-open = 比较全部字段
compare-json = 此比较的 JSON
compare-too-many = 最多只能比较五条记录。以下是前五条。
compare-gone = 所选的部分记录已不可用。
role-description = 描述
role-number = 藏品编号
role-size = 尺寸

## Explore

search = 搜索
search-title = 探索目录
search-within = 在此馆藏中搜索
search-placeholder = 文字、编号或外观
search-total = 有 { $number } 条记录包含这些词。
search-total-and-alike = 有 { $number } 条记录包含这些词；其余的外观相符。
search-nearest-too = 以下记录并不匹配，只是除上述结果之外最接近的。
search-alike = 最相似的排在最前。
search-nothing = 没有找到结果。请减少或更换关键词。
mode = 搜索方式
mode-both = 文字和外观
mode-words = 仅文字
mode-looks = 仅外观
mode-titles = 标题含义
search-alike-sorted = 这些记录外观相符。
search-too-narrow = 没有记录满足全部条件。请尝试移除一个筛选条件。
focus = 重点
focus-placeholder = 图片中的某个细节
drop-photo = （或拖到此处）
focus-region = 与重点最相似的部分
more-like = 更多类似的
less-like = 减少类似的
chip-like = 类似：{ $title }
chip-unlike = 不像：{ $title }
chip-crop = 图片局部
remove = 移除：{ $what }
start-over = 重新开始
why-exact = 标题或编号完全一致
why-look = 按外观找到
why-words = 见于：{ $fields }
why-words-and-look = 外观相符，并见于：{ $fields }
why-some-words = 部分词见于：{ $fields }
sorted = 排序：{ $order }
sort-best = 最相关优先
sort-catalogue = 目录顺序
sort-oldest = 最早优先
sort-newest = 最新优先
sort-title = 按标题
sort-tallest = 最高优先
sort-smallest = 最小优先

## Facets and conditions

narrow = 筛选
more = 更多…
blank = 未注明
undated = 年代不详
yes = 是
no = 否
rarer-values = 另有 { $number } 个较少见的值
histogram = 按年代分布
undated-records = { $number } 条年代不详
year-bc = 公元前{ $year }
date-from = 起
date-from-example = 公元前500
date-to = 止
date-to-example = 1880
any-licence = 不限
condition = 自定义条件
condition-hint = 字段、运算符（= != < <= > >= 之一）和值
apply = 应用
field-any = 任意字段
field-collection = 馆藏
field-culture = 文化
field-date = 年代
field-decade = 年代（十年）
field-height = 高度
field-id = 标识符
field-licence = 许可
field-maker = 作者
field-material = 材质
field-picture = 有图片
field-place = 地点
field-subject = 主题
field-title = 标题
test-is = { $field }：{ $value }
test-is-not = { $field }：不是 { $value }
test-filled = { $field }：已注明
test-before = { $field }：早于 { $value }
test-until = { $field }：不晚于 { $value }
test-after = { $field }：晚于 { $value }
test-from = { $field }：不早于 { $value }
test-below = { $field }：小于 { $value }
test-at-most = { $field }：至多 { $value }
test-above = { $field }：大于 { $value }
test-at-least = { $field }：至少 { $value }

## Counts and connections

count-all = 已统计全部记录。
count-by-conditions = 统计范围：符合以下条件的全部记录。
count-by-words = 统计范围：标题或任一字段含有“{ $words }”的记录。
count-by-value = 统计范围：{ $fields }的完整值为“{ $words }”的记录。
count-a-field = 某一字段
count-mentions = 另有 { $number } 条只是提到了它。
count-show = 查看记录
grouped-by = 按{ $field }分组
connections = 与其他馆藏的关联
kin-look = 外观相似
kin-shares = 共同点：{ $value }（{ $field }）

## The composer

your-message = 您的消息
placeholder-first = 询问某件藏品或某个主题
placeholder-next = 继续提问
send = 发送
stop = 停止
photo = 照片
camera = 拍照
photo-attached = 已添加照片
remove-photo = 移除照片
your-photo = 您的照片
model = 模型：
model-local = { $model } · 本地运行
model-remote = { $model } · 发送至 { $host }
no-model = 尚未设置对话模型。搜索仍可使用。

## Turns

in-line = 其他人也在提问。您排在第 { $number } 位。
kept-open-list = 打开清单“{ $title }”
kept-open-lesson = 打开课程
kept-lesson = “{ $topic }”课程 · { $age } 岁 · { $minutes } 分钟
working = 正在处理…
retry = 重试
edit = 编辑
edit-hint = 这会替换该回答及其后的全部内容。
edit-send = 重新提问
end-limited = 搜索提前结束。此回答依据的是已经找到的内容。
end-stopped = 已停止。
gone = 已不可用
withheld = 目录中没有依据，故已略去。
citation = 来源：{ $title }，{ $field }
general = 一般常识，并非来自目录
follow-ups = 接下来可以问
fit-nearest = 没有真正匹配的结果。以下只是目录中最接近的。
fit-similar = 这些藏品外观相似，最接近的排在最前。
fit-same-object = 第一件很可能就是照片中的藏品。
fit-some-of = 共 { $total } 条匹配记录，显示 { $shown } 条
steps = 查询目录 { $number } 次
tool-statistics = 统计馆藏总量
tool-find_collections = 查找馆藏
tool-get_collection = 查阅馆藏介绍
tool-search_records = 搜索记录
tool-similar_records = 查找相似藏品
tool-get_record = 查阅记录
tool-count_records = 统计记录
tool-suggest_ideas = 收集建议
tool-find_connections = 查找关联
tool-look_at_picture = 查看图片
tool-compare_records = 比较记录
tool-save_to_list = 保存到清单
tool-make_lesson = 制作课程
argument-list = 清单
argument-topic = 主题
argument-age = 年龄
argument-minutes = 分钟
argument-language = 语言
argument-query = 关键词
argument-collection = 馆藏
argument-record = 记录
argument-records = 记录
argument-picture = 图片
argument-question = 问题
argument-where = 仅限
argument-sort = 排序
argument-group_by = 分组
argument-focus = 重点
argument-like = 类似
argument-unlike = 不像
step-failed = 未成功
step-nearest = 没有相近结果
step-unfinished = 未完成

## Chats

new-chat = 新对话
chats-none = 您还没有对话。
chats-private = 只有此浏览器及您关联的设备能打开这些对话。
chat-title = 对话标题
rename = 重命名
save = 保存
delete = 删除
delete-warning = 此对话及其照片将被永久删除。
delete-confirm = 删除此对话
just-now = 刚刚
minutes-ago = { $number } 分钟前
hours-ago = { $number } 小时前
days-ago = { $number } 天前

## Problems

problem-title = 操作未成功
problem-not-found-title = 未找到
problem-not-found = { $what ->
    [chat] 没有这个对话。它可能已被删除，或属于另一个浏览器。
   *[other] 此处没有内容。请检查网址；内容可能已被移除。
}
problem-empty = 请输入消息或添加照片。
problem-still-answering = 此对话仍在回答中。请等待，或将其停止。
problem-photo-format = 无法读取 { $format } 图片。请将照片另存为 JPEG 或 PNG。
problem-not-a-picture = 该文件不是图片。请选择 JPEG、PNG、HEIC、WebP 或 TIFF 等格式的文件。
problem-disk-full = 服务器磁盘已满，因此未能保存。之前保存的内容都完好。请告知网站管理员，待有空间后重试。
problem-internal = 服务器出错了。请重试；详情见服务器日志。
problem-offline = 无法连接服务器。请检查网络后重试。
problem-photo-too-large = 照片超过 { $number } MB。请选择小一些的。
problem-photo-gone = 此搜索所用的照片已不再保存，或属于另一个浏览器。请重新添加，或将其移除。
problem-photo-empty = 该文件是空的。请重新选择照片。
problem-photo-damaged = { $format } 文件已损坏或不完整。请重新另存为 JPEG 或 PNG。
problem-photo-pixels = 图片超过 { $number } 百万像素。请选择小一些的。
problem-photo-slow = 照片上传超时。请重试。
problem-no-title = 请为对话填写标题。
problem-busy = 正在回答的问题太多。请稍后重试。
problem-not-indexed = 图片仍在建立索引，外观搜索尚未就绪。文字搜索已可使用。
problem-no-looks = 外观搜索暂时不可用。请重试，或仅用文字搜索。
problem-no-words = 请先输入问题，或写出要标出的东西。
problem-crop = 所选局部不能为空，且须位于图片之内。请使用 0 到 100 的数字。
problem-part-too-small = 所选局部的像素太少。请选择更大的范围。
problem-no-closer = 图片像素太少，无法再放大查看。
problem-blank = 图片是空白的：整张只有一种颜色。
problem-lost = 图片文件已丢失，需要重新导入或上传。
problem-no-vision = 尚未设置视觉模型。馆藏管理员可以启用内置模型，或添加服务商。
problem-stays-here = 此照片只保留在本服务器上，而这里没有运行视觉模型。请改在使用外部模型的对话中发送。
problem-only-english = 内置视觉模型只懂英语。请用英语提问。
