# Model-translated from the English file.

words-only = 外观搜索暂时不可用，结果可能不全。文字搜索仍可使用。
reembedding = 外观搜索正在切换到新模型：还剩 { $number } 项。
