# Chinese, model-translated from en.ftl, which explains the variables.

hello = 您好！请用自己的话向我询问馆藏，或发送一张物品的照片。
thanks = 不客气！欢迎随时再问。
help =
    我可以帮您浏览本目录中的馆藏。我能够：

    - 按主题、外观、作者或编号查找物品，并找出相似的物品
    - 根据您的照片找到物品的记录
    - 告诉您目录中关于某件物品或某个馆藏的内容
    - 查看图片、读出标签并比较记录
    - 列出各个馆藏并统计记录数量
    - 为课堂或演讲提供选题建议
    - 把记录保存到清单，并制作带练习单和测验的课程

    您想看些什么？
unclear = 好的！您想看哪一类：动物、植物、地点、颜色，还是某位艺术家？或者让我提供一些建议？
beyond = 这个问题我无法回答：我是一个小型内置模型，只能转述目录中的内容。如需更强的模型，请设置 `OPENAI_API_KEY`, `GEMINI_API_KEY` 或 `COLLEX_CHAT_URL`，重启 CollEX，然后在模型列表中选择它。
related = 这些记录提到了“{ $words }”。
which-record = 您指的是哪一件物品？请告诉我它的标题、编号或在列表中的位置。
which-collection = 您指的是哪一个馆藏？
failed = 这次查询没有成功。请重试，或换一种说法。
cut-short = 我未能完成就不得不停止了。请重新提问，一次问一件事。
empty = 目录是空的。请在首页载入示例，或用 `collex import` 添加馆藏。

statistics = 目录中共有 { $records } 条记录，分属 { $collections } 个馆藏，包含 { $pictures } 张图片。
collections-all = 共有 { $count } 个馆藏：
collections-found = 这些馆藏与“{ $words }”最接近：
collections-none = 没有找到与“{ $words }”相关的馆藏。
collection-size = 馆藏 { $collection } 共有 { $count } 条记录。
within = 我只在 { $collection } 中查找。

count = 共有 { $count } 条记录符合“{ $words }”。
count-none = 没有记录包含“{ $words }”这些词。不过您可以让我在图片中查找。
count-all = 共计 { $count } 条记录。
count-value = 这里统计的是“{ $labels }”正是该值的记录；在任何位置提到它的有 { $count } 条。
count-blanks = 没有该项信息的记录：{ $count } 条。
dated = 只包括年代为“{ $words }”的记录。
only = 我只选取了符合“{ $words }”的记录。
left-out = 我无法考虑“{ $words }”，因此这个回答不含该条件。
count-part = 对于“{ $words }”，我选取的是“{ $labels }”为该值的记录。
count-each = 各项单独的记录数：
count-by-look = 我无法统计“{ $words }”：没有记录包含这些词，可能是因为目录使用另一种语言。我改为按图片搜索。
rights-shared = { $record }本身没有权利记录。目录对{ $collection }的说明是：
sorted = 已排序，“{ $words }”在前。
found = 这是我为“{ $words }”找到的结果。
found-by-look = 目录中没有包含“{ $words }”这些词的记录。以下物品只是看起来相似。
found-first = 第一件是 { $record }。
found-nearest = 没有找到明确符合“{ $words }”的物品。以下只是最接近的结果。
found-none = 没有找到与“{ $words }”相关的内容。请换些词试试，或让我提供建议。
listed = 先为您列出一些记录。
more = 这里还有一些。
more-nearest = 这里还有一些，但只是最接近的结果。
more-none = 没有更多了。
more-offer = 如需查看其余结果，请告诉我。
similar = 这些物品与 { $record } 最相似。
similar-none = 没有找到相似的物品。
photo-same = 您的照片很可能是 { $record }。
photo-similar = 我不能确定照片中的物品是否在目录中。这些物品与它最相似，其中最接近的是 { $record }。
photo-nearest = 目录中没有与您的照片很相似的物品。以下只是最接近的结果。
ideas = 以下是一些建议，每一项在目录中都有相应记录。请选择一项查看：
ideas-none = 目录中没有找到与“{ $words }”相关的内容。要不要换个主题？

record = 以下是目录中关于 { $record }（来自馆藏 { $collection }）的内容：
record-best = 有多条记录符合，我选取了最匹配的一条。
record-longer = 这条记录还有较长的文字，您可以向我询问：{ $labels }。
missing = { $topic ->
        [maker] 目录中没有记录 { $record } 的作者。
        [date] 目录中没有记录 { $record } 的年代。
        [material] 目录中没有记录 { $record } 的材质。
        [size] 目录中没有记录 { $record } 的尺寸。
        [place] 目录中没有记录 { $record } 的地点。
       *[other] 目录中没有关于 { $record } 的这项信息。
    }
missing-instead = 不过，它在馆藏 { $collection } 中的记录提供了以下内容：

look = 我查看了 { $record } 的图片。以下是机器识别的结果，并非来自目录：
look-photo = 我查看了您的照片。以下是机器识别的结果：
look-again = 我又仔细看了一遍。以下是机器识别的结果：
look-no-text = 我没能在图片中读出文字。
look-not-found = 我没能在图片中辨认出它。
look-marked = 已在图片上标出。
look-roughly = 图片上的标记表示大致位置。
look-english = 查看图片的模型只能用英语回答。
look-failed = 我无法查看这张图片：{ $cause }
look-catalogue = 目录中写道：
no-picture = 目录中没有 { $record } 的图片。
sure = 我只转述目录中的内容和搜索的结果。您可以打开记录核对。
compare = 以下是这些记录的对照：
compare-odd = 从图片来看，与众不同的是 { $record }。
compare-no-odd = 从图片来看，没有哪一件特别不同。
compare-which = 要比较哪些记录？请用标题或在列表中的位置指出两到五条。
kin = 其他馆藏中的这些记录与 { $record } 有关联：
kin-none = 在其他馆藏中没有找到与 { $record } 有关联的记录。
kin-look = 外观相似
each = 以下是目录中关于每一件的内容：
each-missing = 没有记录

saved-one = 已把{ $record }保存到您的清单“{ $words }”。
saved = 已把这些保存到您的清单“{ $words }”。
saving-failed = 无法保存：{ $cause }
list-elsewhere = 我只能向清单添加内容。要查看、排序或删减，请打开页面顶部的“清单”。
lesson = 我用这些藏品制作了一节关于“{ $words }”的课（{ $age } 岁，{ $minutes } 分钟）。打开它即可编辑、打印练习单或做测验。
lesson-failed = 无法制作这节课：{ $cause }
lesson-topic = 好的！请在同一条消息里说明主题，例如“为十岁的孩子做一节45分钟的水果课”。
lesson-has-all = 这节课已经有练习单、幻灯片和测验了。请打开它，或者说一个新的主题。

ask-more = 显示更多
ask-first = 介绍一下第一件
ask-like-first = 更多和第一件相似的
ask-compare = 比较前三件
ask-oldest = 其中哪一件最古老？
ask-details = 详细介绍一下它
ask-maker = 它是谁做的？
ask-date = 它是什么时候做的？
ask-size = 它有多大？
ask-similar = 给我看相似的物品
ask-kin = 其他馆藏中有什么与它有关联？
ask-collection = 介绍一下它所属的馆藏
ask-describe = 描述这张图片
ask-read = 读一下它的标签
ask-again = 你确定吗？再看一遍
ask-browse = 给我看这个馆藏里有什么
ask-collections = 有哪些馆藏？
ask-ideas = 给我一些建议
ask-total = 目录有多大？

label-artist = 艺术家
label-condition = 保存状况
label-contacts = 联系方式
label-creator = 作者
label-culture = 文化
label-date = 年代
label-description = 描述
label-dimensions = 尺寸
label-licence = 许可
label-provenance = 流传经历
label-source = 来源
label-subjects = 主题
label-year = 年份
