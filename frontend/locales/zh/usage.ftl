# Model-translated from the English file.

usage = 使用情况
usage-period = 时间范围
usage-days = { $number } 天
usage-chats = 对话
usage-questions = 提问
usage-searches = 搜索
usage-missed = 无结果
usage-tokens = 词元
usage-paid = 付费模型今天已使用 { $used } 个词元，上限为 { $cap } 个。其中也包括对话之外的用量。
usage-by-day = 按日统计（UTC）
usage-day = 日期
usage-missed-title = 没有结果的搜索
usage-kept = 搜索词保留 { $number } 天，不记录搜索者是谁。
usage-not-kept = 这里不保留搜索词（missed_search_days 为 0）。
usage-none-missed = 暂时没有。
usage-narrowed = 仅在使用筛选时
usage-clear-warning = 这将删除所有这些搜索的词语。每日统计会保留。
curator-done-searches-cleared = 搜索记录已删除。

api = API
