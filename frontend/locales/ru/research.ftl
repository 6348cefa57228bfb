# Model-translated from ../en/research.ftl.

export-menu = Экспорт
export-csv = Для электронных таблиц
export-json = Для программ
export-bibtex = Для LaTeX
export-ris = Для Zotero, EndNote и Citavi
export-csl = Для Zotero и Pandoc
export-iiif = Для просмотрщиков вроде Mirador
export-listed = В экспорт входят все записи списка: { $number }.
export-worded = В экспорт входят все записи с этими словами: { $number }. Просто похожие не включены.
export-alike = В экспорт входят только самые похожие записи, не более { $number }. Это оценка, а не полный список.
export-note = Заметка
problem-export-empty = Экспортировать нечего. Для манифеста IIIF нужна хотя бы одна запись.

rights-and-credit = Права и атрибуция
at-source = Открыть в источнике
cite-record = Как цитировать
cite-accessed = дата обращения: { $date }
copy-button = Копировать
copy-done = Скопировано.
zoom = Увеличить
zoom-fit = Целиком
zoom-scroll = Выберите масштаб и прокручивайте. Стрелки сдвигают изображение.
zoom-keys = Перетаскивайте или используйте стрелки. Масштаб меняют двойной щелчок и клавиши + и −.

answer-ready = Ответ готов.
trail = Ход поиска
trail-about = Чат последний раз использован { $updated }, экспортирован { $date }. Числа даны на момент вопроса. Ссылка повторяет поиск по нынешнему каталогу.
trail-again = Повторить этот поиск
trail-no-link = Ссылки нет: в этом поиске использовано фото или то, что больше недоступно.
trail-no-total = похожие, без точного числа
trail-shown = показаны
trail-records = Использованные записи
