# Model-translated from the English file.

## The curator's pages

curator = 馆藏管理
curator-import = 导入
curator-models = 模型
curator-password = 密码
curator-sign-out = 退出登录
curator-done-saved = 已保存。
curator-done-hidden = 已对访客隐藏。
curator-done-shown = 访客又可以看到了。
curator-done-deleted = 已删除。
curator-done-password = 密码已更改，其他浏览器均已退出登录。
curator-done-added = 模型已添加，访客可以选用。
curator-done-added-untested = 模型已添加。请先在下方确认消息发往何处，再进行测试。

## Signing in

curator-sign-in = 登录
curator-no-password = 尚未设置密码。请打开 CollEX 启动时在终端输出的链接，或在终端生成新链接：
curator-forgotten = 忘记密码？
curator-forgotten-how = 在运行 CollEX 的计算机上执行此命令，即可得到设置新密码的链接：
curator-choose-password = 设置密码
curator-choose-password-lead = 凭此密码可以导入、更正和隐藏馆藏。此链接只能使用一次。
curator-change-password = 更改密码
curator-change-password-lead = 其他浏览器都将退出登录。
curator-current-password = 当前密码
curator-new-password = 新密码
curator-repeat-password = 再次输入新密码
curator-password-rule = 至少 { $number } 个字符。几个词连起来就是好密码。
curator-password-length = 密码须为 { $shortest } 至 { $longest } 个字符。
curator-passwords-differ = 两次输入的新密码不一致，请重新输入。
curator-wrong-password = 密码不正确。
curator-throttled = 密码错误次数过多，请 { $number } 秒后再试。
curator-signed-out = 您尚未登录，因此未作任何更改。
curator-stale-link = 此链接已被使用或已过期。

## Collections

curator-about = 详情
curator-records = 记录
curator-quality = 质量
curator-title = 标题
curator-description = 描述
curator-contacts = 联系方式，每行一条
curator-fields = 字段
curator-private = 不公开
curator-private-fields = 不公开的字段
curator-private-count = 不公开的字段：{ $number }
curator-private-lead = 勾选的字段不会提供给访客、搜索或模型，并会从旧对话中永久移除。
curator-card-first = 卡片上的第一个字段
curator-card-second = 卡片上的第二个字段
curator-automatic = 自动
curator-update = 更新与导出
curator-update-lead = 上传新的导出文件后，您的更正和标记依然保留。下载的文件包含全部内容（含不公开的字段），可原样导回。
curator-upload-newer = 上传新的导出文件
curator-export = 下载 ZIP
curator-withdraw = 隐藏或删除
curator-withdraw-lead = 两者都会立即作用于搜索、计数和旧对话。隐藏的内容在导入后仍保持隐藏，并可重新显示。
curator-hide = 对访客隐藏
curator-show = 向访客显示
curator-hidden = 已隐藏
curator-collection-hidden = 此馆藏已对访客隐藏。
curator-delete = 删除…
curator-delete-confirm = 永久删除
curator-delete-collection-warning = 将删除“{ $title }”（{ $records }）及其图片和您的更正，且无法撤销。
curator-unconfirmed = 未经确认，因此没有删除任何内容。

## Records

curator-find = 按编号、标题或任意字段查找
curator-only = 显示
curator-only-all = 全部
curator-corrected = 已更正
curator-correct-lead = 字段中的每一行是一个值。您的更正在每次导入后都会保留。
curator-source-says = 来源：
curator-source-blank = （空）
curator-revert = 还原
curator-revert-field = 还原：{ $field }
curator-blank-fields = 空字段（{ $number }）
curator-as-visitor = 以访客身份查看
curator-record-hidden = 此记录已对访客隐藏。
curator-delete-record-warning = 将删除此记录及其图片和您的更正。若之后导入的数据仍包含它，它会重新出现；如不希望如此，请改为隐藏。

## Quality

curator-flaw-broken-picture = 图片缺失或损坏
curator-flaw-no-picture = 没有图片
curator-flaw-same-picture = 与另一条记录的图片相同
curator-flaw-alike-picture = 与另一条记录的图片几乎相同
curator-flaw-no-title = 没有标题
curator-flaw-unread-date = 日期无法识别
curator-flawless = 没有需要修正的内容。
curator-uncompared = 未按外观比较的图片：{ $number }。图片须先建立索引。
curator-more-in-csv = CSV 文件中还有 { $number } 条。
curator-download-csv = 下载 CSV

## Models

curator-models-lead = 访客可以任选其一。服务商会收到访客的消息，以及所找到记录的公开字段。
curator-no-models = 尚未设置对话模型，请在下方添加。
curator-model-here = 在 CollEX 内部运行
curator-model-sends = 消息发往 { $host }
curator-is-default = 默认
curator-is-vision = 用于看图
curator-vision-by = 图片由 { $model } 查看。
curator-vision-off = 没有用于看图的模型。
curator-model-test = 测试
curator-model-default = 设为默认
curator-model-vision = 用于图片
curator-model-remove = 移除
curator-trial-works = 可以使用：模型已作答，并能搜索目录。
curator-trial-sees = 可以使用：模型描述了一张测试图片。
curator-trial-no-tools = 模型已作答，但没有调用工具，可能无法搜索目录。
curator-trial-slow = { $number } 秒内没有回应。请重新测试，或检查服务器。
curator-add-model = 添加模型
curator-key = API 密钥
curator-key-hint = OpenAI、Anthropic、Gemini、OpenRouter、Groq、xAI 或 Hugging Face 只需密钥即可。密钥不会再次显示。
curator-model-address = 地址
curator-model-address-hint = 用于其他兼容 OpenAI 的服务器，例如位于 http://localhost:11434 的 Ollama
curator-model-name = 模型（可选）
curator-model-name-hint = 留空则由 CollEX 选择。
curator-add = 添加
curator-model-blank = 请粘贴密钥或地址，也可两者都填。
curator-unknown-key = 无法识别此类密钥。请连同服务商的地址重新粘贴。
curator-bad-model-address = 地址须以 http:// 或 https:// 开头，且不含密码或查询参数。

## Uploading

curator-import-title = 导入馆藏
curator-import-lead = 原样上传导出文件和照片即可。在作出任何更改之前，您会先看到预览。
curator-files = 文件
curator-files-hint = CSV、Excel、JSON、LIDO、IIIF、Darwin Core、图片，或包含它们的 ZIP 或 tar.gz。
curator-folder = 整个文件夹
curator-folder-hint = 您的照片，可含导出文件。照片按文件名与记录对应。
curator-address = 或网址
curator-address-hint = 文件、IIIF 清单或集合、OAI-PMH 服务的网址。
curator-into = 导入到
curator-into-hint = 选择一个馆藏，即可用新的导出文件更新它。
curator-into-new = 新的馆藏
curator-upload = 上传并预览
curator-upload-limits = 最多 { $megabytes } MB、{ $files } 个文件。大量上传需要一些时间，请保持此页面打开。
curator-last-report = 上次导入的报告
curator-upload-nothing = 请选择文件或文件夹，或填写网址。
curator-upload-both = 文件和网址只能二选一。
curator-upload-too-large = 一次最多上传 { $megabytes } MB、{ $files } 个文件。更大的来源请用“collex import”命令导入，或调高 upload_megabytes 设置。
curator-upload-broke-off = 上传中断，请重试。
curator-bad-address = 网址以 https:// 或 http:// 开头。
curator-bad-name = 馆藏名称须为一行，最多 500 个字符，且不能全是句点。
curator-bad-file-name = 无法使用文件名“{ $name }”。请重命名后再上传。
curator-file-twice = 有两个文件都名为“{ $name }”。请去掉一个后再上传。
curator-disk-full = 服务器磁盘已满。请腾出空间后重试。
curator-import-busy = 正在导入。请等待完成，或取消导入。

## The preview

curator-preview-title = 导入前请核对
curator-preview-lead = CollEX 是这样读取您的来源的。目前尚未导入任何内容。
curator-name = 馆藏名称
curator-name-hint = 它是网址的一部分。读取格式：{ $format }
curator-exists = 馆藏“{ $name }”已存在，本次导入将更新它。若要分开保存，请另取名称。
curator-skipped = 已跳过
curator-picture-files = 图片
curator-picture-links = 待获取的图片
curator-missing-pictures = 未找到的图片
curator-unmatched = 没有对应记录的图片
curator-problems = 问题
curator-and-more = 另有 { $number } 项。
curator-first-records = 前几条记录
curator-made-ids = 没有哪一列能标识记录，因此由 CollEX 生成标识符。如果其实有，请在下方把它设为“标识符”。
curator-columns = 列
curator-columns-lead = 请更正各列的含义，并勾选访客不得看到的列。下次导入时会沿用您的选择。
curator-preview-again = 更新预览
curator-import-now = 导入（{ $number }）
curator-discard = 放弃
curator-role-id = 标识符
curator-role-title = 标题
curator-role-pictures = 图片
curator-role-captions = 图片说明
curator-role-catalogue_number = 藏品编号
curator-role-maker = 作者
curator-role-date = 年代
curator-role-culture = 文化
curator-role-place = 地点
curator-role-material = 材质
curator-role-size = 尺寸
curator-role-subject = 主题
curator-role-description = 描述
curator-role-identifier = 其他编号
curator-role-rights = 权利
curator-role-link = 链接
curator-role-other = 其他字段

## Importing

curator-previewing = 正在查看来源
curator-importing = 正在导入
curator-working-lead = 您可以离开此页面，工作会继续进行。
curator-step-starting = 正在开始
curator-step-unpacking = 正在解压
curator-step-surveying = 正在读取各列
curator-step-reading = 正在保存记录和图片
curator-step-fetching = 正在获取图片
curator-step-stopping = 正在停止
curator-count-of = { $done } / { $total }
curator-per-second = 每秒 { $number }
curator-per-minute = 每分钟 { $number }
curator-seconds-left = 还需约 { $number } 秒
curator-minutes-left = 还需约 { $number } 分钟
curator-cancel = 取消
curator-continue = 继续
curator-cancelled = 导入已取消。已保存的内容会保留，再次上传即可补全。

## The report

curator-report-title = 导入完成
curator-added = 新增
curator-updated = 更新
curator-unchanged = 未变
curator-deleted = 已删除
curator-incomplete = 来源有一部分未能读完，原因见下方的问题。
curator-kept-private = 不公开：{ $fields }
curator-unfetched = 尚待获取的图片：{ $number }。CollEX 会继续尝试，失败的将列入质量报告。
curator-chat = 开始对话
curator-prompt = 请介绍一下馆藏 { $title }
curator-missing = 来源中已不存在
curator-missing-lead = 这些记录来自之前的导入，本次导入中没有。除非您删除，否则它们会留在目录中。
curator-delete-missing-warning = 将删除这些记录（{ $number }）及其图片和您的更正，且无法撤销。
