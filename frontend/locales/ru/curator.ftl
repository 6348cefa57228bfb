# Model-translated from the English file.

## The curator's pages

curator = Хранитель
curator-import = Импорт
curator-models = Модели
curator-password = Пароль
curator-sign-out = Выйти
curator-done-saved = Сохранено.
curator-done-hidden = Скрыто от посетителей.
curator-done-shown = Снова видно посетителям.
curator-done-deleted = Удалено.
curator-done-password = Пароль изменён, сеансы во всех других браузерах завершены.
curator-done-added = Модель добавлена, и посетители могут её выбрать.
curator-done-added-untested = Модель добавлена. Посмотрите ниже, куда уходят её сообщения, а затем проверьте её.

## Signing in

curator-sign-in = Войти
curator-no-password = Пароль ещё не задан. Откройте ссылку, которую CollEX вывел в терминале при запуске, или получите там новую:
curator-forgotten = Забыли пароль?
curator-forgotten-how = На компьютере, где работает CollEX, эта команда выведет ссылку для установки нового:
curator-choose-password = Задайте пароль
curator-choose-password-lead = С ним вы сможете импортировать, исправлять и скрывать коллекции. Ссылка действует один раз.
curator-change-password = Смена пароля
curator-change-password-lead = Сеансы во всех других браузерах будут завершены.
curator-current-password = Текущий пароль
curator-new-password = Новый пароль
curator-repeat-password = Новый пароль ещё раз
curator-password-rule = Не менее { $number } символов. Из нескольких слов получится хороший пароль.
curator-password-length = В пароле должно быть от { $shortest } до { $longest } символов.
curator-passwords-differ = Новые пароли не совпадают. Введите их ещё раз.
curator-wrong-password = Неверный пароль.
curator-throttled = Слишком много неверных паролей. Повторите через { $number } с.
curator-signed-out = Вы не вошли, поэтому ничего не изменено.
curator-stale-link = Эта ссылка уже использована или устарела.

## Collections

curator-about = Сведения
curator-records = Записи
curator-quality = Качество
curator-title = Название
curator-description = Описание
curator-contacts = Контакты, по одному в строке
curator-fields = Поля
curator-private = Закрытое
curator-private-fields = Закрытые поля
curator-private-count = Закрытых полей: { $number }
curator-private-lead = Отмеченное поле недоступно посетителям, поиску и моделям и навсегда удаляется из старых чатов.
curator-card-first = Первое поле на карточке
curator-card-second = Второе поле на карточке
curator-automatic = Автоматически
curator-update = Обновление и экспорт
curator-update-lead = Ваши исправления и отметки сохраняются при загрузке новой выгрузки. В скачанном файле есть всё, включая закрытые поля, и он импортируется обратно без изменений.
curator-upload-newer = Загрузить новую выгрузку
curator-export = Скачать в ZIP
curator-withdraw = Скрыть или удалить
curator-withdraw-lead = И то и другое сразу действует на поиск, подсчёты и старые чаты. Скрытое остаётся скрытым после импорта, и его можно показать снова.
curator-hide = Скрыть от посетителей
curator-show = Показать посетителям
curator-hidden = Скрыто
curator-collection-hidden = Эта коллекция скрыта от посетителей.
curator-delete = Удалить…
curator-delete-confirm = Удалить навсегда
curator-delete-collection-warning = Коллекция «{ $title }» ({ $records }) будет удалена вместе с изображениями и вашими исправлениями. Отменить это нельзя.
curator-unconfirmed = Ничего не удалено, так как не было подтверждения.

## Records

curator-find = Поиск по номеру, названию или любому полю
curator-only = Показать
curator-only-all = Все
curator-corrected = Исправлено
curator-correct-lead = Каждая строка поля — одно значение. Ваши исправления сохраняются при любом импорте.
curator-source-says = Источник:
curator-source-blank = (пусто)
curator-revert = Вернуть
curator-revert-field = Вернуть: { $field }
curator-blank-fields = Пустые поля ({ $number })
curator-as-visitor = Посмотреть как посетитель
curator-record-hidden = Эта запись скрыта от посетителей.
curator-delete-record-warning = Запись будет удалена вместе с изображениями и вашими исправлениями. Импорт, в котором она ещё есть, вернёт её; чтобы этого не случилось, скройте её.

## Quality

curator-flaw-broken-picture = Изображение отсутствует или повреждено
curator-flaw-no-picture = Нет изображения
curator-flaw-same-picture = То же изображение, что у другой записи
curator-flaw-alike-picture = Почти то же изображение, что у другой записи
curator-flaw-no-title = Нет названия
curator-flaw-unread-date = Дата не распознана
curator-flawless = Исправлять нечего.
curator-uncompared = Не сравнено по виду изображений: { $number }. Каждое сначала нужно проиндексировать.
curator-more-in-csv = В файле CSV есть ещё { $number }.
curator-download-csv = Скачать в CSV

## Models

curator-models-lead = Посетители могут выбрать любую из этих моделей. Поставщик получает их сообщения и открытые поля найденных записей.
curator-no-models = Модель для чата не настроена. Добавьте её ниже.
curator-model-here = Работает в самом CollEX
curator-model-sends = Сообщения уходят на { $host }
curator-is-default = По умолчанию
curator-is-vision = Рассматривает изображения
curator-vision-by = Изображения рассматривает { $model }.
curator-vision-off = Ни одна модель не рассматривает изображения.
curator-model-test = Проверить
curator-model-default = Сделать основной
curator-model-vision = Для изображений
curator-model-remove = Убрать
curator-trial-works = Работает: модель ответила и может искать в каталоге.
curator-trial-sees = Работает: модель описала тестовое изображение.
curator-trial-no-tools = Модель ответила, но не вызвала ни одного инструмента; возможно, она не умеет искать в каталоге.
curator-trial-slow = Ответа не было { $number } с. Повторите проверку или проверьте сервер.
curator-add-model = Добавить модель
curator-key = Ключ API
curator-key-hint = Достаточно ключа OpenAI, Anthropic, Gemini, OpenRouter, Groq, xAI или Hugging Face. Он больше нигде не показывается.
curator-model-address = Адрес
curator-model-address-hint = Для любого другого сервера, совместимого с OpenAI, например Ollama по адресу http://localhost:11434
curator-model-name = Модель (необязательно)
curator-model-name-hint = Если оставить поле пустым, CollEX выберет сам.
curator-add = Добавить
curator-model-blank = Вставьте ключ, адрес или и то и другое.
curator-unknown-key = Ключ такого вида неизвестен. Вставьте его снова вместе с адресом поставщика.
curator-bad-model-address = Адрес должен начинаться с http:// или https:// и не содержать пароля и параметров.

## Uploading

curator-import-title = Импорт коллекции
curator-import-lead = Загрузите выгрузку и фотографии как есть. Прежде чем что-то изменится, вы увидите предпросмотр.
curator-files = Файлы
curator-files-hint = CSV, Excel, JSON, LIDO, IIIF, Darwin Core, изображения либо ZIP или tar.gz с ними.
curator-folder = Целая папка
curator-folder-hint = Ваши фотографии, с выгрузкой или без. Они сопоставляются с записями по именам файлов.
curator-address = Или веб-адрес
curator-address-hint = Файла, манифеста или коллекции IIIF либо службы OAI-PMH.
curator-into = Куда импортировать
curator-into-hint = Выберите коллекцию, чтобы обновить её новой выгрузкой.
curator-into-new = Новая коллекция
curator-upload = Загрузить и посмотреть
curator-upload-limits = До { $megabytes } МБ и { $files } файлов. Большая загрузка занимает время; не закрывайте эту страницу.
curator-last-report = Отчёт о последнем импорте
curator-upload-nothing = Выберите файлы или папку либо укажите веб-адрес.
curator-upload-both = Укажите либо файлы, либо веб-адрес, но не оба сразу.
curator-upload-too-large = В одной загрузке может быть не более { $megabytes } МБ и { $files } файлов. Большие источники импортируйте командой «collex import» или увеличьте параметр upload_megabytes.
curator-upload-broke-off = Загрузка прервалась. Попробуйте ещё раз.
curator-bad-address = Веб-адрес начинается с https:// или http://.
curator-bad-name = Имя коллекции — одна строка не длиннее 500 символов, и не из одних точек.
curator-bad-file-name = Имя файла «{ $name }» использовать нельзя. Переименуйте файл и загрузите снова.
curator-file-twice = Два файла называются «{ $name }». Уберите один и загрузите снова.
curator-disk-full = Диск сервера заполнен. Освободите место и попробуйте ещё раз.
curator-import-busy = Идёт импорт. Дождитесь его окончания или отмените его.

## The preview

curator-preview-title = Проверьте перед импортом
curator-preview-lead = Так CollEX читает ваш источник. Пока ничего не импортировано.
curator-name = Имя коллекции
curator-name-hint = Часть её веб-адреса. Прочитано как: { $format }
curator-exists = Коллекция «{ $name }» уже есть, и этот импорт обновит её. Укажите другое имя, чтобы их разделить.
curator-skipped = Пропущено
curator-picture-files = Изображения
curator-picture-links = Изображения для скачивания
curator-missing-pictures = Не найдено изображений
curator-unmatched = Изображения, не подошедшие ни к одной записи
curator-problems = Проблемы
curator-and-more = И ещё { $number }.
curator-first-records = Первые записи
curator-made-ids = Ни один столбец не определяет записи, поэтому CollEX создаёт идентификаторы сам. Если такой столбец есть, дайте ему ниже роль «Идентификатор».
curator-columns = Столбцы
curator-columns-lead = Исправьте назначение столбцов и отметьте те, которые не должны видеть посетители. Ваш выбор запомнится для следующего импорта.
curator-preview-again = Обновить предпросмотр
curator-import-now = Импортировать ({ $number })
curator-discard = Отказаться
curator-role-id = Идентификатор
curator-role-title = Название
curator-role-pictures = Изображения
curator-role-captions = Подписи к изображениям
curator-role-catalogue_number = Инвентарный номер
curator-role-maker = Автор
curator-role-date = Дата
curator-role-culture = Культура
curator-role-place = Место
curator-role-material = Материал
curator-role-size = Размеры
curator-role-subject = Тема
curator-role-description = Описание
curator-role-identifier = Другой номер
curator-role-rights = Права
curator-role-link = Ссылка
curator-role-other = Другое поле

## Importing

curator-previewing = Просмотр источника
curator-importing = Идёт импорт
curator-working-lead = Эту страницу можно покинуть; работа продолжится.
curator-step-starting = Запуск
curator-step-unpacking = Распаковка
curator-step-surveying = Чтение столбцов
curator-step-reading = Сохранение записей и изображений
curator-step-fetching = Скачивание изображений
curator-step-stopping = Остановка
curator-count-of = { $done } из { $total }
curator-per-second = { $number } в секунду
curator-per-minute = { $number } в минуту
curator-seconds-left = осталось около { $number } с
curator-minutes-left = осталось около { $number } мин
curator-cancel = Отменить
curator-continue = Продолжить
curator-cancelled = Импорт отменён. Уже сохранённое осталось, а повторная загрузка завершит его.

## The report

curator-report-title = Импорт завершён
curator-added = Добавлено
curator-updated = Обновлено
curator-unchanged = Без изменений
curator-deleted = Удалено
curator-incomplete = Часть источника не удалось дочитать до конца. Причины указаны ниже в списке проблем.
curator-kept-private = Остаются закрытыми: { $fields }
curator-unfetched = Осталось скачать изображений: { $number }. CollEX продолжает попытки, а неудачные перечислены в отчёте о качестве.
curator-chat = Открыть в чате
curator-prompt = Расскажи о коллекции { $title }
curator-missing = Больше нет в источнике
curator-missing-lead = Эти записи пришли с прежним импортом, а в этом их нет. Они останутся в каталоге, если вы их не удалите.
curator-delete-missing-warning = Эти записи ({ $number }) будут удалены вместе с изображениями и вашими исправлениями. Отменить это нельзя.
