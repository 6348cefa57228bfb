# Model-translated from the English file.

## Saving

nav-lists = Списки
list-save = Сохранить в список
list-save-record = Сохранить в список: { $title }
list-untitled = Мой список
list-saved = Сохранено в «{ $list }»: { $title }
list-saved-already = Уже в списке «{ $list }»: { $title }
list-unsaved = Не сохранено: { $title }
list-open = Открыть список
list-choose = Выбрать список
list-choose-other = Выбрать другой список
list-back = Вернуться назад
list-close = Закрыть

## Lists

lists-title = Ваши списки
lists-lead = Сохраняйте предметы закладкой на любой карточке или попросите об этом в чате. Список виден только вам, пока вы им не поделитесь.
list-new-title = Название нового списка
list-create = Создать
list-title = Название списка
list-empty = Здесь пока пусто. Нажмите на закладку на карточке, чтобы сохранить её.
list-lesson = Составить урок
list-top = В начало
list-up = Выше
list-down = Ниже
list-remove = Убрать
list-note-add = Добавить заметку
list-note-edit = Изменить заметку
list-delete = Удалить этот список
list-delete-warning = Удаление можно отменить, но ссылки на список перестанут работать навсегда.

## Undoing

list-undo = Отменить
list-undone = Отменено.
list-undone-before = Отменено. До этого: { $change }
list-created = Список создан.
list-added = Список пополнен.
list-removed = Запись убрана.
list-annotated = Заметка изменена.
list-ordered = Порядок изменён.
list-renamed = Список переименован.
list-deleted = Список «{ $list }» удалён.

## Read-only links

share = Поделиться
share-preview = Это предварительный просмотр.
share-preview-lead = Пока его видите только вы. По ссылке будет видно то, что ниже, и ничего из добавленного позже.
share-publish = Создать ссылку
share-cancel = Отмена
share-include-notes = Показать мои заметки
share-omit-notes = Скрыть мои заметки
share-include-photos = Показать мои фото
share-omit-photos = Скрыть мои фото
share-published = Ссылка готова.
share-published-lead = Любой, у кого она есть, может прочитать то, что ниже, пока вы её не отзовёте.
share-withdraw = Отозвать ссылку
share-with-notes = с заметками
share-with-photos = с фото
shares-title = Ваши ссылки
shares-lead = Любой, у кого есть такая ссылка, может её открыть. Откройте её сами, чтобы увидеть то же и скопировать адрес.
shares-none = Вы ничем не делитесь. Для этого у каждого списка и чата есть кнопка.
shared-list = Общий список
shared-chat = Общий чат
shared-by-visitor = Этим поделился посетитель. Название, заметки и вопросы написаны им.
shared-copy = Скопировать в мои списки
shared-ask = Задать свой вопрос

## Other devices

devices-title = Другие устройства
devices-lead = Личная ссылка откроет ваши списки, чаты и уроки на другом устройстве. То, что на нём уже есть, добавится к вашему.
devices-link = Связать другое устройство
devices-link-warning = Откройте ссылку на другом устройстве в течение { $number } минут. Она одноразовая. Никому её не давайте: она открывает всё, что у вас здесь есть.
devices-linked = Других связанных устройств: { $number }
devices-disconnect = Отключить все остальные
devices-leave = Отключить это устройство
devices-disconnect-hint = На отключённом устройстве ничего не останется. На остальных всё сохранится.
devices-confirm-title = Связать это устройство?
devices-confirm-lead = На этом устройстве и на том, где создана ссылка, будут одни и те же списки, чаты и уроки. Ничего не пропадёт.
devices-confirm-warning = Продолжайте, только если вы сами создали эту ссылку. Её создатель увидит все ваши чаты, фото и списки, нынешние и будущие.
devices-confirm = Связать это устройство

## Problems

problem-no-list = Такого списка нет. Возможно, он удалён или принадлежит другому браузеру.
problem-no-entry = Этой записи нет в списке. Откройте список заново.
problem-list-title = Дайте списку название не длиннее 200 знаков.
problem-list-note = В заметке может быть не больше 1000 знаков. Сократите её.
problem-list-full = В списке может быть не больше 1000 записей. Создайте ещё один.
problem-many-lists = Больше списков создать нельзя. Сначала удалите один.
problem-no-undo = Это уже нельзя отменить: список изменился или прошло слишком много времени. Откройте список заново.
problem-no-share = Такой ссылки нет. Возможно, её отозвали; попросите новую.
problem-many-shares = Больше ссылок создать нельзя. Сначала отзовите одну.
problem-device-link-spent = Эта ссылка уже использована или устарела. Создайте новую на устройстве с вашими списками.
problem-device-link-own = На этом устройстве ваши списки уже есть. Откройте ссылку на другом.
problem-many-devices = Связано слишком много устройств. Сначала отключите остальные.
