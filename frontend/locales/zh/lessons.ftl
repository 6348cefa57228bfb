# Model-translated from the English file.

## The form and the editor

nav-lessons = 课程
lesson = 课程
lessons-title = 创建课程
lessons-lead = 输入一个主题，即可得到馆藏中的藏品、学习单、幻灯片和小测验，全部可以修改。
lessons-own = 你的课程
lesson-from-list = 使用清单“{ $title }”中的藏品
lesson-make = 创建课程
lesson-topic = 主题
lesson-age = 年龄
lesson-minutes = 分钟
lesson-about = { $age } 岁 · { $minutes } 分钟
lesson-introduction = 导语
lesson-objects = 藏品
lesson-see = 观察题
lesson-think = 思考题
lesson-story = 观察后讲解（见幻灯片和答案）
lesson-spare = 清单中的其他藏品
lesson-open-list = 打开清单
lesson-add = 添加：{ $what }
lesson-up = 上移：{ $what }
lesson-down = 下移：{ $what }
lesson-activities = 活动与时间
lesson-activity-text = 给学生的说明
lesson-activity-add = 添加活动
lesson-timing-hint = 课程时长等于各项活动之和。修改顶部的分钟数，可按比例调整所有活动。
lesson-worksheet = 学习单
lesson-key = 教案与答案
lesson-slides = 幻灯片
lesson-quiz = 小测验
lesson-download = 下载离线文件
lesson-replace = 替换
lesson-question = 第 { $number } 题
lesson-question-add = 添加题目
lesson-quiz-hint = 答案来自藏品目录。只有恰好一个选项正确时才会出题。
lesson-write = 用 { $model } 撰写文字 · 发送至 { $host }
lesson-write-hint = 模型会收到主题、年龄和藏品记录，可能需要一分钟。你自己写的内容会保留。
lesson-written = 文字由 { $model } 撰写，已对照目录核查。略去的句子：{ $number }。请在授课前通读。
lesson-templates = 将全部文字恢复为模板
lesson-saved = 已保存。
lesson-delete = 删除此课程

## Sheets and slides

lesson-print = 打印
lesson-back = 返回课程
lesson-name = 姓名
lesson-date = 日期
lesson-guess = 先猜一猜，再一起看说明牌。
lesson-ask-who = 作者是谁？
lesson-ask-when = 什么年代？
lesson-open-questions = 观察题和思考题没有唯一答案，请让学生指出依据。学习单上问到的信息以粗体标出。
lesson-label = 显示说明牌
lesson-answer = 显示答案
lesson-full-screen = 全屏

## The quiz

quiz-kind-detail = 找细节
quiz-kind-odd_one_out = 找不同类
quiz-kind-date_order = 按年代排序
quiz-kind-who = 谁？
quiz-kind-where = 哪里？
quiz-detail = 这个细节出自哪张图？
quiz-odd_one_out = 其中三件的说明牌上写着“{ $field }：{ $value }”。哪一件不是？
quiz-odd_one_out-date = 其中三件出自 { $years } 年。哪一件不是？
quiz-date_order = 按年代从早到晚排序。
quiz-who = 这是谁的作品？
quiz-where = 说明牌上“{ $field }”一栏写的是哪里？
quiz-detail-alt = 其中一张图的细节
quiz-check = 查看结果
quiz-again = 再玩一次
quiz-right = 答对了！
quiz-wrong = 不太对。答案是：{ $answer }
quiz-score = 答对：
quiz-changed = 测验已更改，或有题目未作答。请重新回答所有题目。
quiz-empty = 测验还没有题目。出题需要多件带大图的藏品，或年代、作者、地点确切的藏品。

## Problems

problem-no-lesson = 没有这门课程。它可能已被删除，或属于另一个浏览器。
problem-lesson-topic = 请输入课程主题。
problem-lesson-nothing = 没有明显符合该主题且带图片的藏品。请换个说法，或先把藏品存入清单再创建课程。
problem-lesson-pictures = 课程至少需要一件带图片的藏品。
problem-lesson-question = 这些藏品无法再出一道答案唯一的此类题目。请换一种题型，或添加藏品。
problem-many-lessons = 课程太多了，请先删除一门。
problem-lesson-changed = 课程刚刚被修改，请重试。

## Templates. They speak to pupils, and must fit any object: a painting, a crystal, a photograph or a bee.

lesson-activity-welcome = 热身
lesson-activity-look = 仔细观察
lesson-activity-compare = 比一比
lesson-activity-create = 轮到你了
lesson-activity-quiz = 小测验
lesson-activity-close = 回顾
lesson-activity-own = 活动
lesson-do-quiz = 你观察得够仔细吗？每道题只有一个正确答案。

## Up to 7 years

lesson-young-introduction = 今天的主题是“{ $topic }”。我们来看看博物馆里的图片。你能发现什么？
lesson-young-welcome = 闭上眼睛，想一想“{ $topic }”。你看到了什么？告诉旁边的小朋友。
lesson-young-look = 我们数到十，请你仔细看每张图。然后说一说、画一画或写一写你的发现。
lesson-young-compare = 选两张图。哪里一样？哪里不一样？
lesson-young-create = 为班级博物馆画一幅你自己的“{ $topic }”。
lesson-young-close = 你最喜欢哪张图？指一指，说说为什么。
lesson-young-see-1 = 你看到了哪些颜色？
lesson-young-see-2 = 你能找到哪些形状？画一个。
lesson-young-see-3 = 找一个很小的地方，把它圈出来。
lesson-young-see-4 = 你最先看到什么？
lesson-young-see-5 = 哪里亮？哪里暗？
lesson-young-think-1 = 它让你想到了什么？
lesson-young-think-2 = 摸起来会是什么感觉？
lesson-young-think-3 = 给它起个新名字。
lesson-young-think-4 = 如果它会说话，会说什么？
lesson-young-think-5 = 你想给谁看？为什么？

## From 8 to 12 years

lesson-middle-introduction = 今天你是博物馆小侦探，要调查的是“{ $topic }”。慢慢看，找线索，并说出你这样想的理由。
lesson-middle-welcome = 和同桌一起，写出由“{ $topic }”想到的五个词。博物馆可能会收藏什么？为什么？
lesson-middle-look = 安静地观察每件藏品半分钟。回答学习单上的问题，在揭晓说明牌之前先猜一猜。
lesson-middle-compare = 选出看起来最不一样的两件藏品，找出两个不同点和一个相同点。
lesson-middle-create = 我们的“{ $topic }”展览还缺什么？把它画下来，再写一张能吸引观众细看的说明牌。
lesson-middle-close = 把句子补充完整：“起初我以为……，现在我觉得……”。哪件藏品改变了你的想法？
lesson-middle-see-1 = 写下你看到的三样东西，从最大的写起。
lesson-middle-see-2 = 找一个别人可能忽略的细节，圈出来并描述它。
lesson-middle-see-3 = 你能找到哪些形状、线条或图案？有重复的吗？
lesson-middle-see-4 = 描述它，让没见过的人也能画出来。
lesson-middle-see-5 = 你的目光最先落在哪里？是什么吸引了你？
lesson-middle-think-1 = 关于“{ $topic }”，它告诉了你什么？
lesson-middle-think-2 = 为什么有人想把它保存下来？你的依据是什么？
lesson-middle-think-3 = 有什么是图片无法告诉你的？给博物馆写一个问题。
lesson-middle-think-4 = 给它起个新标题。是哪条线索给了你灵感？
lesson-middle-think-5 = 它和你生活中的什么东西相像？又有什么不同？

## From 13 years

lesson-older-introduction = 这些藏品是你研究“{ $topic }”的材料。请分清哪些是观察，哪些是推断，哪些还有待查证。
lesson-older-welcome = 写下你对“{ $topic }”的一个看法和一个疑问。什么证据能解答它？
lesson-older-look = 先研究藏品，再看说明牌。先描述，后解读，最后对照目录检验你的推测。
lesson-older-compare = 选两件以不同方式呈现“{ $topic }”的藏品。差异可能从何而来？用细节支持你的观点。
lesson-older-create = 策划一个关于“{ $topic }”的小型展览：挑选并排列藏品，拟定标题，写一段约 100 字的前言。
lesson-older-close = 回到你最初的疑问。这些藏品回答了什么？这组藏品还缺少什么？
lesson-older-see-1 = 用两句话客观描述它，不加解读。
lesson-older-see-2 = 它的结构是怎样的？留意比例、对称和对比。
lesson-older-see-3 = 哪些线索透露了它的材料、大小或来历？
lesson-older-see-4 = 哪个细节是你再看一遍才注意到的？
lesson-older-see-5 = 这个视角突出了什么，又省略了什么？
lesson-older-think-1 = 它能支持关于“{ $topic }”的什么观点？写出证据。
lesson-older-think-2 = 它可能是为谁、出于什么目的而制作或收集的？
lesson-older-think-3 = 作为材料，它有多可靠？你会用什么来印证？
lesson-older-think-4 = 标题如何影响你的观看？另拟一个标题。
lesson-older-think-5 = 论证它是否值得被博物馆收藏。
