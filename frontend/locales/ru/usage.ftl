# Model-translated from the English file.

usage = Статистика
usage-period = Период
usage-days = { $count ->
    [one] { $number } день
    [few] { $number } дня
    *[other] { $number } дней
}
usage-chats = Чаты
usage-questions = Вопросы
usage-searches = Запросы
usage-missed = Без результатов
usage-tokens = Токены
usage-paid = Платные модели израсходовали сегодня токенов: { $used } из { $cap }. Сюда входит и их работа вне чатов.
usage-by-day = По дням (UTC)
usage-day = День
usage-missed-title = Запросы без результатов
usage-kept = { $count ->
    [one] Слова хранятся { $number } день, без сведений о том, кто их искал.
    [few] Слова хранятся { $number } дня, без сведений о том, кто их искал.
    *[other] Слова хранятся { $number } дней, без сведений о том, кто их искал.
}
usage-not-kept = Слова запросов здесь не хранятся (missed_search_days равно 0).
usage-none-missed = Таких нет.
usage-narrowed = только с фильтрами
usage-clear-warning = Слова всех этих запросов будут удалены. Итоги по дням сохранятся.
curator-done-searches-cleared = Запросы удалены.

api = API
