# Model-translated from the English file.

link-address = Ссылка
link-qr = QR-код ссылки
link-same-network = Ссылка работает на устройствах в той же сети, пока запущен этот сервер.
link-only-here = Эта ссылка работает только на этом компьютере, поэтому QR-кода пока нет. Чтобы поделиться ею в локальной сети, перезапустите CollEX так и обновите страницу:
link-only-here-server = Компьютер должен быть в той же сети Wi-Fi, что и телефоны. На сервере или в контейнере вместо этого задайте настройку public_url.
span-minutes = { $count ->
    [one] { $number } минута
    [few] { $number } минуты
   *[other] { $number } минут
}
span-hours = { $count ->
    [one] { $number } час
    [few] { $number } часа
   *[other] { $number } часов
}
span-days = { $count ->
    [one] { $number } день
    [few] { $number } дня
   *[other] { $number } дней
}
class = Класс
classes = Ссылки для класса
classes-lead = Ссылка для класса открывает чат только о выбранных вами предметах. Ученики сканируют QR-код; учётная запись и имя не нужны.
class-make = Создать ссылку для класса
class-title = Название для учеников
class-sees = Что видят ученики
class-sees-nothing = Ученики ничего не видят: выбранное пусто или удалено.
class-list = Предметы из списка
class-lesson = Предметы и викторина урока
class-none = Нет
class-questions = Вопросы для начала
class-questions-hint = По одному в строке. Ученики задают их одним касанием.
class-lasts = Срок действия с этого момента
class-unchanged = Без изменений
class-messages = Сообщений на весь класс
class-messages-hint = Считается каждый вопрос и каждый разбор изображения.
class-used = Использовано сообщений
class-pupils = Устройств с вопросами
class-time-left = Осталось
class-over = Срок истёк
class-try = Попробовать как ученик
class-trying = Проба
class-stop-trying = К моим страницам
class-change = Продлить или отозвать
class-withdraw = Отозвать ссылку
class-withdraw-warning = Ссылка сразу перестанет работать, а чаты учеников будут удалены.
class-withdraw-confirm = Отозвать навсегда
class-leave = Выйти из класса
class-quiz = Пройти викторину
class-messages-left = Осталось сообщений у класса: { $number }
class-ended = Эта ссылка для класса закрыта
class-ended-lead = Срок ссылки истёк, она отозвана или набрана с ошибкой. Учитель может дать новую.
class-spent = Класс израсходовал все сообщения. Поиском можно пользоваться и дальше, а учитель может добавить сообщений.
class-not-here = В классе это недоступно. Сначала выйдите из класса.
class-nothing-chosen = Выберите, что увидят ученики: коллекцию, список или урок.
class-bad-title = Дайте ссылке название не длиннее { $number } символов.
class-bad-questions = Можно задать не больше { $most } вопросов, каждый не длиннее { $longest } символов.
class-bad-messages = Разрешите от 1 до { $number } сообщений.
class-bad-end = Срок действия ссылки должен истекать в течение года.
class-too-many = Ссылок для класса у вас уже { $number }. Сначала отзовите одну.
