# Model-translated from the English file.

language-name = Русский

## Every page

skip = Перейти к содержанию
nav = Главное меню
nav-ask = Спросить
nav-collections = Коллекции
nav-search = Поиск
nav-chats = Ваши чаты
language = Язык
curators = Хранителям
to-start = На главную страницу
records = { $count ->
    [one] { $number } запись
    [few] { $number } записи
   *[other] { $number } записей
}
collections = { $count ->
    [one] { $number } коллекция
    [few] { $number } коллекции
   *[other] { $number } коллекций
}
ideas = { $count ->
    [one] { $number } идея
    [few] { $number } идеи
   *[other] { $number } идей
}

## The start page

start-title = Что вы хотите увидеть?
start-lead = Спросите своими словами или покажите фотографию. Вместе с ответом вы увидите сами предметы.
examples = Примеры вопросов
prompt-show = Покажи мне { $theme }
prompt-count = Сколько записей про { $theme }?
prompt-collections = Какие у вас коллекции?
prompt-abilities = Что ты умеешь?
all-collections = Все коллекции
continue = Продолжить чат

## The empty catalogue

welcome-eyebrow = Добро пожаловать
welcome-title = Полки пока пусты
sample-title = Попробовать пример
sample-lead = В CollEX есть три небольшие учебные коллекции. Это рисунки, а не фотографии настоящих предметов, и загружаются они быстро.
sample-load = Загрузить пример
sample-importing = Пример рисуется…
sample-failed = Не удалось загрузить пример: { $message }
import-title = Импортировать свою коллекцию
import-here = Загрузите таблицу с изображениями и проверьте их перед импортом.
import-open = Импортировать в браузере
import-lead = Или положите в папку с изображениями таблицу со столбцами id, title и image. Остальные столбцы станут полями.
import-from-source = В копии исходного кода:
import-then = Выполните это в терминале и обновите страницу. Сервер можно не останавливать.

## Downloads and indexing

progress = Ход работы
downloading = Загрузка { $model }: { $done } из { $total } МБ
preparing = Подготовка { $model }
model-failed = Модель { $model } недоступна. { $message }
indexing = Индексация для поиска по внешнему виду: осталось { $number }. Поиск по словам уже работает.
all-ready = Всё готово.

## Collections and records

collection = Коллекция
licence = Лицензия
source = Источник
contacts = Контакты
no-picture = Нет изображения
full-size = Открыть в полном размере
as-json = Эта запись в JSON
similar = Похожие на вид
ask-about = Спросить об этом предмете
prompt-about = Расскажи о { $title } ({ $identifier })
pages = Страницы
page-of = Страница { $page } из { $pages }
page-number = Страница { $page }
previous = Назад
next = Далее

## Looking at pictures

views = Ракурсы
view-number = Ракурс { $number }
look-title = Рассмотреть подробнее
look-words = Вопрос об изображении или что на нём найти
look-ask = Спросить
look-locate = Показать где
look-caption = Описать
look-describe = Описать подробно
look-read = Прочитать текст
look-detect = Найти объекты
look-search = Искать похожее
look-again = Посмотреть ещё раз
look-remote = { $model } · изображение отправляется на { $host }
looking = Модель рассматривает изображение…
crop = Выбрать фрагмент
crop-drag = Выделите рамку на изображении или измените эти числа. Они в процентах.
crop-type = Укажите фрагмент в процентах от изображения.
crop-left = Слева
crop-top = Сверху
crop-width = Ширина
crop-height = Высота
machine-read = Распознано машиной
machine-read-hint = Это увидела на изображении модель. Она может ошибаться; в каталог эти сведения не входят.
sight-caption = Описание
sight-text = Текст на изображении
sight-things = Объекты на изображении
sight-named = Искали: { $names }
sight-closer = Вблизи:
sight-no-text = Текст не найден.
sight-nothing = Ничего не найдено.
sight-approximate = Рамки приблизительны.
sight-english = Эта модель отвечает только по-английски.

## Comparing

compare = Сравнить
compare-title = Сравнение
compare-choose = Выберите от двух до пяти записей.
compare-pick = Сравнить: { $title }
compare-clear = Сбросить
compare-more = Добавить запись
compare-add = Добавить
compare-differs = различается
compare-differences = { $count ->
    [one] Различается { $number } поле.
    [few] Различаются { $number } поля.
   *[other] Различаются { $number } полей.
}
compare-odd = Меньше всех похож на остальные
compare-open = Сравнить все поля
compare-json = Это сравнение в JSON
compare-too-many = Сравнить можно не более пяти записей. Показаны первые пять.
compare-gone = Некоторые из выбранных записей больше недоступны.
role-description = Описание
role-number = Инвентарный номер
role-size = Размеры

## Explore

search = Найти
search-title = Поиск по каталогу
search-within = Искать в этой коллекции
search-placeholder = Слова, номер или внешний вид
search-total = { $count ->
    [one] Эти слова есть в { $number } записи.
    [few] Эти слова есть в { $number } записях.
   *[other] Эти слова есть в { $number } записях.
}
search-total-and-alike = { $count ->
    [one] Эти слова есть в { $number } записи; остальные подходят по виду.
    [few] Эти слова есть в { $number } записях; остальные подходят по виду.
   *[other] Эти слова есть в { $number } записях; остальные подходят по виду.
}
search-nearest-too = Эти записи не подходят. Они лишь ближайшие после показанных выше.
search-alike = Сначала самое похожее.
search-nothing = Ничего не найдено. Попробуйте меньше слов или другие слова.
mode = Как искать
mode-both = Слова и вид
mode-words = Только слова
mode-looks = Только вид
mode-titles = Смысл названий
search-alike-sorted = Эти записи подходят по виду.
search-too-narrow = Ни одна запись не отвечает всем условиям. Уберите один из фильтров.
focus = Деталь
focus-placeholder = Деталь изображения
drop-photo = (или перетащите сюда)
focus-region = Фрагмент, больше всего похожий на деталь
more-like = Больше таких
less-like = Меньше таких
chip-like = Похоже на: { $title }
chip-unlike = Не похоже на: { $title }
chip-crop = Фрагмент изображения
remove = Убрать: { $what }
start-over = Начать заново
why-exact = Точное название или номер
why-look = Найдено по виду
why-words = Найдено в полях: { $fields }
why-words-and-look = Найдено по виду и в полях: { $fields }
why-some-words = Часть слов в полях: { $fields }
sorted = Порядок: { $order }
sort-best = Сначала лучшие
sort-catalogue = Как в каталоге
sort-oldest = Сначала старые
sort-newest = Сначала новые
sort-title = По названию
sort-tallest = Сначала высокие
sort-smallest = Сначала маленькие

## Facets and conditions

narrow = Фильтры
more = Ещё…
blank = Не указано
undated = Без даты
yes = Да
no = Нет
rarer-values = { $count ->
    [one] и ещё { $number } редкое значение
    [few] и ещё { $number } редких значения
   *[other] и ещё { $number } редких значений
}
histogram = Записи по датам
undated-records = { $number } без даты
year-bc = { $year } до н. э.
date-from = С
date-from-example = 500 до н. э.
date-to = По
date-to-example = 1880
any-licence = Любая
condition = Своё условие
condition-hint = Поле, один из знаков = != < <= > >= и значение
apply = Применить
field-any = Любое поле
field-collection = Коллекция
field-culture = Культура
field-date = Датировка
field-decade = Десятилетие
field-height = Высота
field-id = Идентификатор
field-licence = Лицензия
field-maker = Автор
field-material = Материал
field-picture = Есть изображение
field-place = Место
field-subject = Тема
field-title = Название
test-is = { $field }: { $value }
test-is-not = { $field }: не { $value }
test-filled = { $field }: указано
test-before = { $field }: раньше { $value }
test-until = { $field }: по { $value }
test-after = { $field }: позже { $value }
test-from = { $field }: с { $value }
test-below = { $field }: меньше { $value }
test-at-most = { $field }: не больше { $value }
test-above = { $field }: больше { $value }
test-at-least = { $field }: не меньше { $value }

## Counts and connections

count-all = Посчитаны все записи.
count-by-conditions = Посчитаны все записи с такими признаками.
count-by-words = Посчитаны записи, где «{ $words }» есть в названии или в любом поле.
count-by-value = Посчитаны записи, где «{ $words }» — всё значение поля ({ $fields }).
count-a-field = любого
count-mentions = { $count ->
    [one] Ещё { $number } запись лишь упоминает это.
    [few] Ещё { $number } записи лишь упоминают это.
   *[other] Ещё { $number } записей лишь упоминают это.
}
count-show = Показать записи
grouped-by = Группировка: { $field }
connections = Связи с другими коллекциями
kin-look = Похоже на вид
kin-shares = Общее: { $value } ({ $field })

## The composer

your-message = Ваше сообщение
placeholder-first = Спросите о предмете или теме
placeholder-next = Задайте следующий вопрос
send = Отправить
stop = Стоп
photo = Фото
camera = Камера
photo-attached = Фото добавлено
remove-photo = Убрать фото
your-photo = Ваше фото
model = Модель:
model-local = { $model } · работает здесь
model-remote = { $model } · отправляет на { $host }
no-model = Модель для чата не настроена. Поиск при этом работает.

## Turns

in-line = Сейчас спрашивают и другие. Ваш номер в очереди: { $number }.
kept-open-list = Открыть список «{ $title }»
kept-open-lesson = Открыть урок
kept-lesson = Урок на тему «{ $topic }» · возраст { $age } · { $minutes } мин
working = Готовлю ответ…
retry = Повторить
edit = Изменить
edit-hint = Это заменит ответ и всё, что идёт после него.
edit-send = Спросить снова
end-limited = Поиск был прерван. Ответ опирается на то, что удалось найти.
end-stopped = Остановлено.
gone = больше недоступно
withheld = Опущено, так как каталог этого не подтверждает.
citation = Источник: { $title }, поле «{ $field }»
general = Общие сведения, не из каталога
follow-ups = О чём спросить дальше
fit-nearest = Точных совпадений нет. Это лишь самое близкое из каталога.
fit-similar = Они похожи на вид; самое близкое — первым.
fit-same-object = Первый — скорее всего, предмет с фотографии.
fit-some-of = Подходящие записи: { $shown } из { $total }
steps = { $count ->
    [one] { $number } запрос к каталогу
    [few] { $number } запроса к каталогу
   *[other] { $number } запросов к каталогу
}
tool-statistics = Подсчёт фондов
tool-find_collections = Поиск коллекций
tool-get_collection = Чтение о коллекции
tool-search_records = Поиск записей
tool-similar_records = Поиск похожего
tool-get_record = Чтение записи
tool-count_records = Подсчёт записей
tool-suggest_ideas = Подбор идей
tool-find_connections = Поиск связей
tool-look_at_picture = Осмотр изображения
tool-compare_records = Сравнение записей
tool-save_to_list = Сохранение в список
tool-make_lesson = Создание урока
argument-list = список
argument-topic = тема
argument-age = возраст
argument-minutes = минуты
argument-language = язык
argument-query = слова
argument-collection = коллекция
argument-record = запись
argument-records = записи
argument-picture = изображение
argument-question = вопрос
argument-where = только
argument-sort = порядок
argument-group_by = группировка
argument-focus = деталь
argument-like = похоже на
argument-unlike = не похоже на
step-failed = не удалось
step-nearest = совпадений нет
step-unfinished = не завершено

## Chats

new-chat = Новый чат
chats-none = У вас пока нет чатов.
chats-private = Эти чаты можно открыть только в этом браузере и на связанных с ним устройствах.
chat-title = Название чата
rename = Переименовать
save = Сохранить
delete = Удалить
delete-warning = Чат и его фотографии будут удалены навсегда.
delete-confirm = Удалить этот чат
just-now = Только что
minutes-ago = { $count ->
    [one] { $number } минуту назад
    [few] { $number } минуты назад
   *[other] { $number } минут назад
}
hours-ago = { $count ->
    [one] { $number } час назад
    [few] { $number } часа назад
   *[other] { $number } часов назад
}
days-ago = { $count ->
    [one] { $number } день назад
    [few] { $number } дня назад
   *[other] { $number } дней назад
}

## Problems

problem-title = Не получилось
problem-not-found-title = Не найдено
problem-not-found = { $what ->
    [chat] Такого чата нет. Возможно, он удалён или открыт в другом браузере.
   *[other] Здесь ничего нет. Проверьте адрес; возможно, содержимое удалено.
}
problem-empty = Напишите сообщение или добавьте фото.
problem-still-answering = Ответ ещё готовится. Подождите или остановите его.
problem-photo-format = Изображения { $format } не читаются. Сохраните фото в JPEG или PNG.
problem-not-a-picture = Этот файл — не изображение. Выберите, например, файл JPEG, PNG, HEIC, WebP или TIFF.
problem-disk-full = Диск сервера заполнен, поэтому сохранить не удалось. Всё сохранённое ранее цело. Сообщите администратору сайта и повторите попытку, когда появится место.
problem-internal = На сервере произошла ошибка. Попробуйте ещё раз; подробности — в его журнале.
problem-offline = Сервер недоступен. Проверьте соединение и попробуйте ещё раз.
problem-photo-too-large = Фото больше { $number } МБ. Выберите поменьше.
problem-photo-gone = Фото для этого поиска больше не хранится или загружено в другом браузере. Добавьте его снова или уберите.
problem-photo-empty = Этот файл пуст. Выберите фото ещё раз.
problem-photo-damaged = Файл { $format } повреждён или неполон. Сохраните его заново в JPEG или PNG.
problem-photo-pixels = Изображение больше { $number } Мп. Выберите поменьше.
problem-photo-slow = Фото загружалось слишком долго. Попробуйте ещё раз.
problem-no-title = Дайте чату название.
problem-busy = Сейчас слишком много вопросов. Попробуйте чуть позже.
problem-not-indexed = Поиск по внешнему виду не готов: изображения ещё индексируются. Поиск по словам уже работает.
problem-no-looks = Поиск по внешнему виду сейчас недоступен. Попробуйте ещё раз или ищите только по словам.
problem-no-words = Сначала напишите вопрос или назовите, что нужно показать.
problem-crop = Фрагмент должен иметь размер и лежать внутри изображения. Используйте числа от 0 до 100.
problem-part-too-small = В этом фрагменте слишком мало пикселей. Выберите побольше.
problem-no-closer = В изображении слишком мало пикселей, чтобы рассмотреть его ближе.
problem-blank = Изображение пустое: оно сплошь одного цвета.
problem-lost = Файл изображения утерян. Его нужно импортировать или загрузить заново.
problem-no-vision = Модель зрения не настроена. Хранитель может включить встроенную или добавить провайдера.
problem-stays-here = Это фото остаётся на сервере, где нет модели зрения. Отправьте его в чате с внешней моделью.
problem-only-english = Встроенная модель зрения понимает только английский. Спросите по-английски.
