# Model-translated from ../en/research.ftl.

export-menu = 导出
export-csv = 用于电子表格
export-json = 用于程序
export-bibtex = 用于 LaTeX
export-ris = 用于 Zotero、EndNote 和 Citavi
export-csl = 用于 Zotero 和 Pandoc
export-iiif = 用于 Mirador 等查看器
export-listed = 导出包含列出的全部记录：{ $number } 条。
export-worded = 导出包含含有这些词的全部记录：{ $number } 条。仅外观相似的不在其中。
export-alike = 导出只包含最相似的记录，最多 { $number } 条。这只是估计，并非完整清单。
export-note = 备注
problem-export-empty = 没有可导出的内容。IIIF 清单至少需要一条记录。

rights-and-credit = 权利与署名
at-source = 在来源处查看
cite-record = 引用此记录
cite-accessed = 访问于 { $date }
copy-button = 复制
copy-done = 已复制。
zoom = 放大
zoom-fit = 适合窗口
zoom-scroll = 选择倍数后滚动查看。方向键可移动图片。
zoom-keys = 拖动或用方向键移动。双击或按 + 和 − 缩放。

answer-ready = 回答已完成。
trail = 研究记录
trail-about = 对话最后使用于 { $updated }，导出于 { $date }。总数为提问时的数字。链接会在当前目录中重新搜索。
trail-again = 重新执行此搜索
trail-no-link = 没有链接：此搜索使用了照片，或已不可用的内容。
trail-no-total = 相似记录，没有确切总数
trail-shown = 已显示
trail-records = 用到的记录
