# The curator's page of usage.

usage = Usage
usage-period = Period
usage-days = { $count ->
    [one] { $number } day
    *[other] { $number } days
}
usage-chats = Chats
usage-questions = Questions
usage-searches = Searches
usage-missed = Found nothing
usage-tokens = Tokens
usage-paid = Paid models have used { $used } of today’s { $cap } tokens. That includes their work outside chats.
usage-by-day = By day (UTC)
usage-day = Day
usage-missed-title = Searches that found nothing
usage-kept = { $count ->
    [one] The words are kept for { $number } day, without who searched for them.
    *[other] The words are kept for { $number } days, without who searched for them.
}
usage-not-kept = The words of searches are not kept here (missed_search_days is 0).
usage-none-missed = There are none.
usage-narrowed = only with filters
usage-clear-warning = This deletes the words of all these searches. The daily counts stay.
curator-done-searches-cleared = The searches have been deleted.

api = API
