# Model-translated from the English file.

## Saving

nav-lists = 清单
list-save = 保存到清单
list-save-record = 保存到清单：{ $title }
list-untitled = 我的清单
list-saved = 已保存到“{ $list }”：{ $title }
list-saved-already = 已在“{ $list }”中：{ $title }
list-unsaved = 未保存：{ $title }
list-open = 打开清单
list-choose = 选择清单
list-choose-other = 选择其他清单
list-back = 返回刚才的页面
list-close = 关闭

## Lists

lists-title = 我的清单
lists-lead = 点击任意卡片上的书签，或在对话中提出，即可保存藏品。分享之前，清单只有您能看到。
list-new-title = 新清单的标题
list-create = 创建
list-title = 清单标题
list-empty = 这里还没有内容。点击任意卡片上的书签即可保存。
list-lesson = 生成教案
list-top = 移到最前
list-up = 上移
list-down = 下移
list-remove = 移除
list-note-add = 添加笔记
list-note-edit = 编辑笔记
list-delete = 删除此清单
list-delete-warning = 此操作可以撤销，但清单的分享链接将永久失效。

## Undoing

list-undo = 撤销
list-undone = 已撤销。
list-undone-before = 已撤销。此前：{ $change }
list-created = 已创建清单。
list-added = 已添加内容。
list-removed = 已移除一条记录。
list-annotated = 已修改笔记。
list-ordered = 已调整顺序。
list-renamed = 已重命名清单。
list-deleted = 已删除“{ $list }”。

## Read-only links

share = 分享
share-preview = 这是预览。
share-preview-lead = 目前只有您能看到。链接只会显示以下内容，不含您之后添加的内容。
share-publish = 创建链接
share-cancel = 取消
share-include-notes = 包含我的笔记
share-omit-notes = 不含我的笔记
share-include-photos = 包含我的照片
share-omit-photos = 不含我的照片
share-published = 链接已就绪。
share-published-lead = 在您撤回之前，任何持有链接的人都能阅读以下内容。
share-withdraw = 撤回链接
share-with-notes = 含笔记
share-with-photos = 含照片
shares-title = 我的链接
shares-lead = 持有这些链接的人都能阅读。打开链接即可查看对方看到的内容并复制地址。
shares-none = 您还没有分享任何内容。每个清单和对话都有分享按钮。
shared-list = 分享的清单
shared-chat = 分享的对话
shared-by-visitor = 此内容由一位访客分享。标题、笔记和提问均为其本人所写。
shared-copy = 复制到我的清单
shared-ask = 提出您自己的问题

## Other devices

devices-title = 其他设备
devices-lead = 通过私密链接，可在另一台设备上使用您的清单、对话和教案。那台设备上已有的内容会合并进来。
devices-link = 关联另一台设备
devices-link-warning = 请在 { $number } 分钟内用另一台设备打开。链接只能使用一次。请勿交给他人：它能打开您在这里的全部内容。
devices-linked = 其他已关联设备：{ $number }
devices-disconnect = 断开其他所有设备
devices-leave = 断开此设备
devices-disconnect-hint = 断开的设备将变为空白。全部内容保留在其余设备上。
devices-confirm-title = 要关联此设备吗？
devices-confirm-lead = 此设备与生成链接的设备将拥有相同的清单、对话和教案。两边的内容都不会丢失。
devices-confirm-warning = 只有在链接是您本人生成时才继续。生成链接的人将看到您现在和今后的全部对话、照片和清单。
devices-confirm = 关联此设备

## Problems

problem-no-list = 没有这个清单。它可能已被删除，或属于另一个浏览器。
problem-no-entry = 清单中没有这条记录。请重新打开清单。
problem-list-title = 请为清单填写不超过 200 个字符的标题。
problem-list-note = 笔记最多 1,000 个字符。请缩短。
problem-list-full = 一个清单最多容纳 1,000 条记录。请另建一个清单。
problem-many-lists = 清单数量已达上限。请先删除一个。
problem-no-undo = 已无法撤销：清单此后有改动，或时间已过太久。请重新打开清单。
problem-no-share = 没有这个链接。它可能已被撤回，请索取新的链接。
problem-many-shares = 链接数量已达上限。请先撤回一个。
problem-device-link-spent = 此链接已被使用或已过期。请在存有清单的设备上重新生成。
problem-device-link-own = 此设备已有您的清单。请在另一台设备上打开链接。
problem-many-devices = 关联的设备过多。请先断开其他设备。
