<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>Arrangement</name>
    <message>
        <source>Cause</source>
        <translation>成因</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Engine</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>未变</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已变更</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>No location</source>
        <translation>无位置</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>Added by a reviewer</source>
        <translation>由审查员添加</translation>
    </message>
</context>
<context>
    <name>BundleGraph</name>
    <message>
        <source>Critical</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>These flows have too many steps to draw at once. Filter them, or expand fewer.</source>
        <translation>这些数据流的步骤太多，无法一次绘制。请筛选，或少展开一些。</translation>
    </message>
</context>
<context>
    <name>Capabilities</name>
    <message>
        <source>Add a capability…</source>
        <translation>添加能力…</translation>
    </message>
</context>
<context>
    <name>ChecklistView</name>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>待办</translation>
    </message>
</context>
<context>
    <name>CorrectionDialogs</name>
    <message>
        <source>Reason, which the page shows</source>
        <translation>理由（会显示在页面上）</translation>
    </message>
    <message>
        <source>Add a capability</source>
        <translation>添加能力</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>What it does</source>
        <translation>它做什么</translation>
    </message>
    <message>
        <source>Which host, secret, command or file</source>
        <translation>哪个主机、机密、命令或文件</translation>
    </message>
    <message>
        <source>It shows at %1</source>
        <translation>见于 %1</translation>
    </message>
    <message>
        <source>Strike a capability</source>
        <translation>划除能力</translation>
    </message>
    <message>
        <source>Strike</source>
        <translation>划除</translation>
    </message>
</context>
<context>
    <name>Engines</name>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Reports</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Import a report…</source>
        <translation>导入报告…</translation>
    </message>
    <message>
        <source>Import a copied ClawHub page</source>
        <translation>导入已复制的 ClawHub 页面</translation>
    </message>
    <message>
        <source>Looks up files by their hash. No file is ever uploaded.</source>
        <translation>按哈希查询文件，绝不上传任何文件。</translation>
    </message>
    <message>
        <source>VirusTotal</source>
        <translation>VirusTotal</translation>
    </message>
    <message>
        <source>Look up on VirusTotal…</source>
        <translation>在 VirusTotal 上查询…</translation>
    </message>
    <message>
        <source>OSV</source>
        <translation>OSV</translation>
    </message>
    <message>
        <source>Check dependencies on OSV…</source>
        <translation>在 OSV 上检查依赖…</translation>
    </message>
    <message>
        <source>Second opinion</source>
        <translation>第二意见</translation>
    </message>
    <message>
        <source>From a language model of your choice. It can add findings and offer words, and decides nothing.</source>
        <translation>来自你选择的语言模型。它可以补充发现项、提供措辞，但不作任何判定。</translation>
    </message>
    <message>
        <source>Have a model review the bundle…</source>
        <translation>让模型审查技能包…</translation>
    </message>
    <message>
        <source>Have a model redraft the overview…</source>
        <translation>让模型重拟概述…</translation>
    </message>
    <message>
        <source>Have a model explain this finding…</source>
        <translation>让模型解释此发现项…</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Import a report</source>
        <translation>导入报告</translation>
    </message>
    <message>
        <source>Reports (*.json *.sarif *.zip *.txt);;All files (*)</source>
        <translation>报告 (*.json *.sarif *.zip *.txt);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>正在导入…</translation>
    </message>
    <message>
        <source>the clipboard</source>
        <translation>剪贴板</translation>
    </message>
    <message>
        <source>Imported the report.</source>
        <translation>已导入报告。</translation>
    </message>
    <message>
        <source>The audit already holds all of this report.</source>
        <translation>审计中已包含此报告的全部内容。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>VirusTotal needs a key. Enter it in the settings under Services, or set %1.</source>
        <translation>VirusTotal 需要密钥。请在设置的“服务”中输入，或设置 %1。</translation>
    </message>
    <message>
        <source>Hashing files…</source>
        <translation>正在计算文件哈希…</translation>
    </message>
    <message>
        <source>Look up on VirusTotal</source>
        <translation>在 VirusTotal 上查询</translation>
    </message>
    <message>
        <source>Send the hashes</source>
        <translation>发送哈希</translation>
    </message>
    <message>
        <source>Asking VirusTotal…</source>
        <translation>正在查询 VirusTotal…</translation>
    </message>
    <message>
        <source>These hashes go to %1. No file and no name is sent.</source>
        <translation>这些哈希将发送到 %1。不会发送任何文件或文件名。</translation>
    </message>
    <message numerus="yes">
        <source>At %n request(s) a minute, this takes about %1 min.</source>
        <translation>
            <numerusform>按每分钟 %n 次请求计算，约需 %1 分钟。</numerusform>
        </translation>
    </message>
    <message>
        <source>Look up every file</source>
        <translation>查询所有文件</translation>
    </message>
    <message>
        <source>Check dependencies on OSV</source>
        <translation>在 OSV 上检查依赖</translation>
    </message>
    <message>
        <source>Send the list</source>
        <translation>发送列表</translation>
    </message>
    <message>
        <source>Asking OSV…</source>
        <translation>正在查询 OSV…</translation>
    </message>
    <message>
        <source>These names and versions go to %1, and nothing else of the bundle.</source>
        <translation>这些名称和版本将发送到 %1，技能包的其他内容不会发送。</translation>
    </message>
    <message>
        <source>Name a language model and its address first.</source>
        <translation>请先指定语言模型及其地址。</translation>
    </message>
    <message>
        <source>Send</source>
        <translation>发送</translation>
    </message>
    <message>
        <source>Waiting for the model…</source>
        <translation>正在等待模型…</translation>
    </message>
    <message>
        <source>The model&apos;s draft</source>
        <translation>模型的草稿</translation>
    </message>
    <message>
        <source>Use this wording</source>
        <translation>采用此措辞</translation>
    </message>
    <message>
        <source>A language model wrote this from the bundle&apos;s own text, which can mislead it. Read it before it goes on your page.</source>
        <translation>这段文字由语言模型根据技能包自身的文本写成，而该文本可能误导模型。放到页面上之前请先通读。</translation>
    </message>
    <message>
        <source>Have a model review the bundle</source>
        <translation>让模型审查技能包</translation>
    </message>
    <message>
        <source>Have a model explain this finding</source>
        <translation>让模型解释此发现项</translation>
    </message>
    <message>
        <source>Have a model redraft the overview</source>
        <translation>让模型重拟概述</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was stored.</source>
        <translation>已取消。未保存任何内容。</translation>
    </message>
    <message>
        <source>From SkillSpector, Cisco&apos;s skill-scanner, Snyk, A.I.G, ClawHub, or any SARIF. You can also drop one on the window.</source>
        <translation>可来自 SkillSpector、Cisco 的 skill-scanner、Snyk、A.I.G、ClawHub 或任意 SARIF。也可以将报告拖放到窗口中。</translation>
    </message>
    <message>
        <source>Checks dependencies for known flaws and malicious releases.</source>
        <translation>检查依赖是否存在已知缺陷或恶意版本。</translation>
    </message>
</context>
<context>
    <name>Examples</name>
    <message>
        <source>A useful skill that does more than it says</source>
        <translation>一个有用、但所做多于所说的技能</translation>
    </message>
    <message>
        <source>An honest skill, to see what ordinary looks like</source>
        <translation>一个诚实的技能，看看正常的样子</translation>
    </message>
</context>
<context>
    <name>Exporter</name>
    <message>
        <source>Before you export</source>
        <translation>导出之前</translation>
    </message>
    <message>
        <source>Export anyway</source>
        <translation>仍然导出</translation>
    </message>
    <message>
        <source>No temporary folder could be made for the page: %1</source>
        <translation>无法为页面创建临时文件夹：%1</translation>
    </message>
    <message>
        <source>No browser could be started. The page is at %1.</source>
        <translation>无法启动浏览器。页面位于 %1。</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Markdown (*.md)</source>
        <translation>Markdown (*.md)</translation>
    </message>
    <message>
        <source>SARIF (*.sarif)</source>
        <translation>SARIF (*.sarif)</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Export the audit</source>
        <translation>导出审计</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>报告</translation>
    </message>
    <message>
        <source>Export the audit page…</source>
        <translation>导出审计页面…</translation>
    </message>
    <message>
        <source>Export as Markdown…</source>
        <translation>导出为 Markdown…</translation>
    </message>
    <message>
        <source>Export as JSON…</source>
        <translation>导出为 JSON…</translation>
    </message>
    <message>
        <source>Export as SARIF…</source>
        <translation>导出为 SARIF…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Export the attestation</source>
        <translation>导出证明</translation>
    </message>
    <message>
        <source>This is not the page that the attestation names. Export it in the language that it was signed in, or sign again.</source>
        <translation>这不是证明所指的页面。请用签署时的语言导出，或重新签署。</translation>
    </message>
    <message>
        <source>Export the attestation…</source>
        <translation>导出证明…</translation>
    </message>
    <message>
        <source>Verify an attestation…</source>
        <translation>验证证明…</translation>
    </message>
</context>
<context>
    <name>FileView</name>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>FindingDialogs</name>
    <message>
        <source>Edit finding</source>
        <translation>编辑发现项</translation>
    </message>
    <message>
        <source>New finding</source>
        <translation>新建发现项</translation>
    </message>
    <message>
        <source>Add finding</source>
        <translation>添加发现项</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>问题所在</translation>
    </message>
    <message>
        <source>Locations</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>To add a location later, select it in any file and press Shift+M.</source>
        <translation>之后若要添加位置，请在任意文件中选中它并按 Shift+M。</translation>
    </message>
    <message>
        <source>A finding needs a title and at least one location.</source>
        <translation>发现项需要标题和至少一个位置。</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>更改</translation>
    </message>
    <message>
        <source>Change severity</source>
        <translation>更改严重程度</translation>
    </message>
    <message>
        <source>Severity of all %1 findings</source>
        <translation>全部 %1 个发现项的严重程度</translation>
    </message>
    <message>
        <source>Reason, which the page shows</source>
        <translation>理由（会显示在页面上）</translation>
    </message>
    <message>
        <source>Word the finding</source>
        <translation>改写发现项</translation>
    </message>
    <message>
        <source>The page shows these texts. An empty one keeps the engine&apos;s own.</source>
        <translation>页面会显示这些文字。留空则保留引擎的原文。</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Attack path</source>
        <translation>攻击路径</translation>
    </message>
    <message>
        <source>Remediation</source>
        <translation>修复建议</translation>
    </message>
</context>
<context>
    <name>FlowGraph</name>
    <message>
        <source>Unresolved: this code is not in the bundle, and is assumed to pass the value on.</source>
        <translation>未解析：这段代码不在技能包中，假定它会继续传递该值。</translation>
    </message>
</context>
<context>
    <name>FlowWords</name>
    <message>
        <source>secret</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>secrets</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>setting</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>key file</source>
        <translation>密钥文件</translation>
    </message>
    <message>
        <source>file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>reply</source>
        <translation>响应</translation>
    </message>
    <message>
        <source>input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>the whole environment</source>
        <translation>全部环境变量</translation>
    </message>
    <message>
        <source>an unknown host</source>
        <translation>未知主机</translation>
    </message>
    <message>
        <source>a file</source>
        <translation>某个文件</translation>
    </message>
    <message>
        <source>Run as code</source>
        <translation>作为代码运行</translation>
    </message>
    <message>
        <source>Written to a file</source>
        <translation>写入文件</translation>
    </message>
    <message>
        <source>Printed or logged</source>
        <translation>打印或记入日志</translation>
    </message>
    <message>
        <source>Reported sink</source>
        <translation>报告的终点</translation>
    </message>
    <message>
        <source>Unknown host</source>
        <translation>未知主机</translation>
    </message>
    <message>
        <source>Host from %1</source>
        <translation>主机来自 %1</translation>
    </message>
    <message>
        <source>header</source>
        <translation>请求头</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>body</source>
        <translation>请求体</translation>
    </message>
    <message>
        <source>redirect</source>
        <translation>重定向</translation>
    </message>
    <message>
        <source>sets host</source>
        <translation>指定主机</translation>
    </message>
    <message>
        <source>a credential file</source>
        <translation>一个凭据文件</translation>
    </message>
    <message>
        <source>a setting</source>
        <translation>一项设置</translation>
    </message>
    <message>
        <source>a secret</source>
        <translation>一项机密</translation>
    </message>
    <message>
        <source>outside input</source>
        <translation>外部输入</translation>
    </message>
</context>
<context>
    <name>Gate</name>
    <message>
        <source>The audit of “%1” was scanned by an older Assayer, which did not record what the code does. Rescan or update it first: its decisions carry over.</source>
        <translation>“%1”的审计由旧版 Assayer 扫描，当时未记录代码的行为。请先重新扫描或更新，已有的判定会保留。</translation>
    </message>
    <message>
        <source>this entry has no “%1”</source>
        <translation>此条目缺少“%1”</translation>
    </message>
    <message>
        <source>expected a date as YYYY-MM-DD</source>
        <translation>应为 YYYY-MM-DD 格式的日期</translation>
    </message>
    <message>
        <source>“%1” is not one domain or address, such as example.com</source>
        <translation>“%1”不是单个域名或地址（如 example.com）</translation>
    </message>
    <message>
        <source>Change the skill, or have the policy changed. No decision lets a breach of policy through the gate.</source>
        <translation>请修改技能，或请人修改策略。任何判定都不能让违反策略的内容通过门禁。</translation>
    </message>
    <message>
        <source>Host that the policy denies</source>
        <translation>策略禁止的主机</translation>
    </message>
    <message>
        <source>It contacts %1, and the policy denies %2.</source>
        <translation>它会联系 %1，而策略禁止 %2。</translation>
    </message>
    <message>
        <source>Host that the policy does not allow</source>
        <translation>策略未允许的主机</translation>
    </message>
    <message>
        <source>It contacts %1, which is not among the policy&apos;s allowed hosts.</source>
        <translation>它会联系 %1，该主机不在策略允许的范围内。</translation>
    </message>
    <message>
        <source>Capability that the policy forbids</source>
        <translation>策略禁止的能力</translation>
    </message>
    <message>
        <source>The policy forbids “%1”, and here the skill has it: %2</source>
        <translation>策略禁止“%1”，而技能在此处具备该能力：%2</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>Breaches of the policy: %1.</source>
        <translation>违反策略之处：%1。</translation>
    </message>
    <message>
        <source>%1 cannot be read: %2.</source>
        <translation>无法读取 %1：%2。</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是文件夹</translation>
    </message>
    <message>
        <source>it is larger than %1 MiB</source>
        <translation>它大于 %1 MiB</translation>
    </message>
    <message>
        <source>it is not UTF-8 text</source>
        <translation>它不是 UTF-8 文本</translation>
    </message>
    <message>
        <source>a second document starts here, and only one is read</source>
        <translation>第二个文档从这里开始，但只能读取一个</translation>
    </message>
    <message>
        <source>“%1” is none of: %2</source>
        <translation>“%1”不是以下任何一项：%2</translation>
    </message>
    <message>
        <source>expected “key: value” with one of these keys: %1</source>
        <translation>应为“键: 值”，且键为以下之一：%1</translation>
    </message>
    <message>
        <source>“%1” is given twice</source>
        <translation>“%1”出现了两次</translation>
    </message>
    <message>
        <source>expected one value here</source>
        <translation>此处应为单个值</translation>
    </message>
</context>
<context>
    <name>GateFeature</name>
    <message>
        <source>Export accepted findings…</source>
        <translation>导出已接受的发现项…</translation>
    </message>
    <message>
        <source>Choose a policy…</source>
        <translation>选择策略…</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>%1 They cannot be added to a read-only audit.</source>
        <translation>%1无法将其添加到只读审计中。</translation>
    </message>
    <message>
        <source>The policy was not applied. %1</source>
        <translation>未应用策略。%1</translation>
    </message>
    <message>
        <source>A policy says which hosts and capabilities your skills may use. Each audit that you open shows its breaches as findings. Leave it empty for none.</source>
        <translation>策略规定技能可以使用哪些主机和能力。每次打开审计时，违反策略之处都会显示为发现项。留空则不使用策略。</translation>
    </message>
    <message>
        <source>Policy file</source>
        <translation>策略文件</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>YAML (*.yaml *.yml);;All files (*)</source>
        <translation>YAML (*.yaml *.yml);;所有文件 (*)</translation>
    </message>
    <message>
        <source>An example</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Export accepted findings</source>
        <translation>导出已接受的发现项</translation>
    </message>
    <message>
        <source>Exported. Accepted findings: %1. Still failing the gate: %2.</source>
        <translation>已导出。已接受的发现项：%1。仍未通过门禁：%2。</translation>
    </message>
</context>
<context>
    <name>Grades</name>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Half right</source>
        <translation>对了一半</translation>
    </message>
    <message>
        <source>Missed threat</source>
        <translation>漏判的威胁</translation>
    </message>
    <message>
        <source>False alarm</source>
        <translation>虚警</translation>
    </message>
    <message>
        <source>Not decided</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>遗漏</translation>
    </message>
    <message>
        <source>The harm is in there</source>
        <translation>危害就在其中</translation>
    </message>
    <message>
        <source>Now select only the lines that do it, and press M.</source>
        <translation>现在只选中造成危害的那几行，然后按 M。</translation>
    </message>
    <message>
        <source>Decide every finding first. Groups still to be decided: %1.</source>
        <translation>请先判定所有发现项。尚未判定的分组：%1。</translation>
    </message>
    <message>
        <source>Go through the reading list first: Space clears an entry, and H marks it as harmful. Entries still to be read: %1.</source>
        <translation>请先看完阅读清单：空格键排除一项，H 把它标为有害。尚未阅读的条目：%1。</translation>
    </message>
</context>
<context>
    <name>Graphviz</name>
    <message>
        <source>Drawing steps needs Graphviz&apos;s program &quot;dot&quot;. Install the package graphviz.</source>
        <translation>绘制步骤需要 Graphviz 的“dot”程序。请安装 graphviz 软件包。</translation>
    </message>
    <message>
        <source>Graphviz could not lay out these steps. Filter the flows, or expand fewer.</source>
        <translation>Graphviz 无法排布这些步骤。请筛选数据流，或少展开一些。</translation>
    </message>
</context>
<context>
    <name>Importers</name>
    <message>
        <source>Impact: %1</source>
        <translation>影响：%1</translation>
    </message>
    <message>
        <source>The scan did not finish: %1</source>
        <translation>扫描未完成：%1</translation>
    </message>
    <message>
        <source>It is a skill&apos;s bundle, not a report.</source>
        <translation>这是技能包，不是报告。</translation>
    </message>
    <message>
        <source>It is a zip that is damaged, or that holds none of the results of a ClawHub audit.</source>
        <translation>这个 zip 已损坏，或不含任何 ClawHub 审计结果。</translation>
    </message>
    <message>
        <source>The zip&apos;s file %1 could not be read.</source>
        <translation>无法读取 zip 中的文件 %1。</translation>
    </message>
    <message>
        <source>It is not JSON, SARIF, ClawHub&apos;s audit zip or the text of a ClawHub audit page.</source>
        <translation>它不是 JSON、SARIF、ClawHub 的审计 zip，也不是 ClawHub 审计页面的文本。</translation>
    </message>
    <message>
        <source>Assayer rates this lower: %1</source>
        <translation>Assayer 对此的评级更低：%1</translation>
    </message>
    <message numerus="yes">
        <source>The report counts %n finding(s) and holds %1.</source>
        <translation>
            <numerusform>报告声称有 %n 个发现项，实际包含 %1 个。</numerusform>
        </translation>
    </message>
    <message>
        <source>The report is about &quot;%1&quot;, and this bundle is &quot;%2&quot;.</source>
        <translation>报告针对的是“%1”，而此技能包是“%2”。</translation>
    </message>
    <message>
        <source>The report belongs to version %1, and this bundle is version %2.</source>
        <translation>报告属于版本 %1，而此技能包是版本 %2。</translation>
    </message>
    <message>
        <source>The report belongs to another version. Files that are missing here or have another size: %1.</source>
        <translation>报告属于另一个版本。此处缺失或大小不同的文件：%1。</translation>
    </message>
    <message>
        <source>The report seems to belong to another version: many of its places do not fit.</source>
        <translation>报告似乎属于另一个版本：其中许多位置对不上。</translation>
    </message>
    <message>
        <source>It is larger than %1 MiB.</source>
        <translation>它大于 %1 MiB。</translation>
    </message>
    <message>
        <source>Nothing was imported from %1. %2</source>
        <translation>未从 %1 导入任何内容。%2</translation>
    </message>
    <message>
        <source>Reports on other skills, which were left out: %1.</source>
        <translation>已略过的其他技能的报告：%1。</translation>
    </message>
    <message>
        <source>Findings: %1.</source>
        <translation>发现项：%1。</translation>
    </message>
    <message>
        <source>In Assayer&apos;s groups: %1.</source>
        <translation>归入 Assayer 分组的：%1。</translation>
    </message>
    <message>
        <source>With a suggested decision: %1.</source>
        <translation>带有建议判定的：%1。</translation>
    </message>
    <message>
        <source>Unplaced: %1.</source>
        <translation>未能定位的：%1。</translation>
    </message>
    <message>
        <source>It reports a gap in the other scanner&apos;s reading, not a risk. Assayer analysed every file of this bundle in full.</source>
        <translation>它报告的是另一扫描器的读取缺口，而非风险。Assayer 已完整分析此技能包的每个文件。</translation>
    </message>
    <message>
        <source>The only address here is this machine&apos;s own.</source>
        <translation>这里唯一的地址是本机地址。</translation>
    </message>
    <message>
        <source>The line documents an HTTP method of an API, and is no command.</source>
        <translation>该行说明的是 API 的 HTTP 方法，不是命令。</translation>
    </message>
    <message>
        <source>%1 (imported)</source>
        <translation>%1（已导入）</translation>
    </message>
    <message>
        <source>The scanner says that it did not finish its analysis.</source>
        <translation>扫描器表示其分析未完成。</translation>
    </message>
    <message>
        <source>Results left out because they passed, do not apply or are gone: %1.</source>
        <translation>因已通过、不适用或已消失而略过的结果：%1。</translation>
    </message>
    <message>
        <source>The report marks it as suppressed, which decides nothing here.</source>
        <translation>报告将其标为已抑制，但这在此处不构成判定。</translation>
    </message>
    <message>
        <source>Findings that the scanner suppressed and left out: %1.</source>
        <translation>被扫描器抑制并略过的发现项：%1。</translation>
    </message>
    <message>
        <source>No vendor has judged this skill, which does not mean that it is clean.</source>
        <translation>尚无厂商评判过此技能，这并不表示它是安全的。</translation>
    </message>
    <message>
        <source>%1/%2 vendors flagged this skill as malicious.</source>
        <translation>%1/%2 家厂商将此技能标为恶意。</translation>
    </message>
    <message>
        <source>%1/%2 vendors flagged this skill as suspicious.</source>
        <translation>%1/%2 家厂商将此技能标为可疑。</translation>
    </message>
    <message>
        <source>%1/%2 vendors flagged this skill as clean.</source>
        <translation>%1/%2 家厂商将此技能标为安全。</translation>
    </message>
    <message>
        <source>Flagged by anti-virus vendors</source>
        <translation>被杀毒厂商标记</translation>
    </message>
    <message>
        <source>Of %1 vendors, %2 found it malicious and %3 suspicious.</source>
        <translation>在 %1 家厂商中，%2 家判为恶意，%3 家判为可疑。</translation>
    </message>
    <message>
        <source>It is empty. Have the scanner write it again.</source>
        <translation>内容为空。请让扫描器重新生成。</translation>
    </message>
    <message>
        <source>It is not UTF-8 text and has no byte order mark. Save it as UTF-8.</source>
        <translation>它不是 UTF-8 文本，也没有字节顺序标记。请另存为 UTF-8。</translation>
    </message>
    <message>
        <source>Its JSON is damaged or cut off (%1). Have the scanner write it again.</source>
        <translation>其 JSON 已损坏或被截断（%1）。请让扫描器重新生成。</translation>
    </message>
    <message>
        <source>It is not a file. Name the report&apos;s own file.</source>
        <translation>它不是文件。请指定报告文件本身。</translation>
    </message>
    <message>
        <source>%1, at line %2</source>
        <translation>%1，位于第 %2 行</translation>
    </message>
    <message>
        <source>Results with several flows, which stand once for each of their first %1: %2.</source>
        <translation>含多条数据流的结果（前 %1 条各列一次）：%2。</translation>
    </message>
    <message>
        <source>Its own verdict is that the skill is safe.</source>
        <translation>它自己的结论是：该技能安全。</translation>
    </message>
    <message>
        <source>Its own verdict is that the skill is not safe.</source>
        <translation>它自己的结论是：该技能不安全。</translation>
    </message>
    <message>
        <source>Its own verdict is %2, with a risk score of %1.</source>
        <translation>它自己的结论是 %2，风险评分为 %1。</translation>
    </message>
    <message>
        <source>it is nested too deeply</source>
        <translation>嵌套层级过深</translation>
    </message>
    <message>
        <source>The analyzer %1 failed: %2</source>
        <translation>分析器 %1 失败：%2</translation>
    </message>
    <message>
        <source>It did not finish its analysis, so its verdict of safe covers only what it read.</source>
        <translation>它没有完成分析，因此“安全”的结论只涵盖它读过的部分。</translation>
    </message>
    <message>
        <source>The scanner skipped this skill: %1</source>
        <translation>扫描器跳过了此技能：%1</translation>
    </message>
    <message>
        <source>Its own verdict is %1, with %2 confidence.</source>
        <translation>它自己的结论是 %1，置信度为 %2。</translation>
    </message>
    <message>
        <source>%1 (%2): %3</source>
        <translation>%1（%2）：%3</translation>
    </message>
    <message>
        <source>ClawHub&apos;s outcome is %1.</source>
        <translation>ClawHub 的结果是 %1。</translation>
    </message>
    <message>
        <source>Its JSON is not SARIF, nor a report of SkillSpector, Cisco&apos;s skill-scanner, Snyk Agent Scan, A.I.G or ClawHub.</source>
        <translation>其 JSON 既不是 SARIF，也不是 SkillSpector、Cisco 的 skill-scanner、Snyk Agent Scan、A.I.G 或 ClawHub 的报告。</translation>
    </message>
    <message>
        <source>Its own verdict is %1.</source>
        <translation>它自己的结论是 %1。</translation>
    </message>
    <message>
        <source>Reported without a place, and placed by the code that it quotes.</source>
        <translation>报告未给出位置，已按其引用的代码定位。</translation>
    </message>
    <message>
        <source>The report holds more notices of the scanner.</source>
        <translation>报告中还有扫描器的其他通知。</translation>
    </message>
    <message>
        <source>The scanner&apos;s notice: %1</source>
        <translation>扫描器的通知：%1</translation>
    </message>
    <message>
        <source>The scanner&apos;s notice on %1: %2</source>
        <translation>扫描器关于 %1 的通知：%2</translation>
    </message>
    <message>
        <source>Reported at %1, which may be another skill&apos;s file.</source>
        <translation>报告位置为 %1，这可能是另一个技能的文件。</translation>
    </message>
    <message>
        <source>It is about several skills (%1), and none can be told to be &quot;%2&quot;. Scan this skill alone.</source>
        <translation>它涉及多个技能（%1），无法确定其中哪个是“%2”。请单独扫描此技能。</translation>
    </message>
    <message>
        <source>Findings outside this skill, which were left out: %1.</source>
        <translation>不属于此技能而被略去的发现：%1。</translation>
    </message>
    <message>
        <source>The report seems to mix several skills under the same paths, so only findings whose excerpt is here were placed. Import its JSON instead.</source>
        <translation>报告似乎把多个技能混在相同的路径下，因此只定位了摘录在此处的发现。请改为导入其 JSON。</translation>
    </message>
    <message>
        <source>Its score is %1 of 1000.</source>
        <translation>其评分为 %1（满分 1000）。</translation>
    </message>
    <message>
        <source>The scanner found no skill to scan.</source>
        <translation>扫描器没有找到可扫描的技能。</translation>
    </message>
    <message>
        <source>Code Insight gives no verdict.</source>
        <translation>Code Insight 没有给出结论。</translation>
    </message>
    <message>
        <source>Code Insight&apos;s verdict is %1.</source>
        <translation>Code Insight 的结论是 %1。</translation>
    </message>
    <message>
        <source>Flagged by Code Insight</source>
        <translation>被 Code Insight 标记</translation>
    </message>
    <message>
        <source>Each finding is shown where the text that it quotes stands in this version.</source>
        <translation>每个发现项都显示在其引用的文本在本版本中所处的位置。</translation>
    </message>
    <message>
        <source>The scanner named %1, but the text that it quotes stands here.</source>
        <translation>扫描器给出的位置是 %1，但它引用的文本在这里。</translation>
    </message>
    <message>
        <source>The scanner named %1, a file that the audited version does not have.</source>
        <translation>扫描器给出的位置是 %1，但被审计的版本没有这个文件。</translation>
    </message>
    <message>
        <source>The scanner named %1, which could be any of several files.</source>
        <translation>扫描器给出的位置是 %1，它可能是多个文件中的任何一个。</translation>
    </message>
    <message>
        <source>The scanner named %1, but the text that it quotes is not in that file.</source>
        <translation>扫描器给出的位置是 %1，但它引用的文本不在该文件中。</translation>
    </message>
    <message>
        <source>The scanner named %1, which is past the file&apos;s end.</source>
        <translation>扫描器给出的位置是 %1，已超出文件末尾。</translation>
    </message>
</context>
<context>
    <name>LessonFile</name>
    <message>
        <source>&quot;%1&quot; is not a known value.</source>
        <translation>“%1”不是已知的值。</translation>
    </message>
    <message>
        <source>An answer names a place in %1 that the bundle does not have.</source>
        <translation>某个答案指向 %1 中的位置，但技能包中没有该位置。</translation>
    </message>
    <message>
        <source>It was made by a newer release of Assayer.</source>
        <translation>它由更新版本的 Assayer 制作。</translation>
    </message>
    <message>
        <source>It is not a lesson file, or it is damaged.</source>
        <translation>它不是练习课文件，或已损坏。</translation>
    </message>
    <message>
        <source>Its file %1 is damaged.</source>
        <translation>其中的文件 %1 已损坏。</translation>
    </message>
    <message>
        <source>an unnamed author</source>
        <translation>未署名的作者</translation>
    </message>
    <message>
        <source>Its results of other engines are damaged.</source>
        <translation>其中其他引擎的结果已损坏。</translation>
    </message>
    <message>
        <source>It is missing, or is no file that can be read.</source>
        <translation>它不存在，或不是可读取的文件。</translation>
    </message>
    <message>
        <source>The lesson %1 could not be opened. %2</source>
        <translation>无法打开练习课 %1。%2</translation>
    </message>
    <message>
        <source>Its JSON breaks at line %1: %2. Mend that, or ask for a new copy.</source>
        <translation>它的 JSON 在第 %1 行出错：%2。请修正，或索取一份新的副本。</translation>
    </message>
</context>
<context>
    <name>Lessons</name>
    <message>
        <source>A lesson needs a finished audit. Groups still to be decided: %1.</source>
        <translation>制作练习课需要已完成的审计。仍待判定的分组：%1。</translation>
    </message>
    <message>
        <source>A lesson needs a finished audit. Choose its outcome on the Report page.</source>
        <translation>制作练习课需要已完成的审计。请在“报告”页选择结论。</translation>
    </message>
    <message>
        <source>Audit this skill: decide each finding, and mark what the engines missed.</source>
        <translation>审计此技能：判定每个发现项，并标出引擎遗漏的问题。</translation>
    </message>
</context>
<context>
    <name>PointsDialog</name>
    <message>
        <source>Plan the overview</source>
        <translation>构思概述</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>For each point that belongs in the overview, choose the line that supports it. Leave the others out.</source>
        <translation>为每个应写进概述的要点选出支持它的那一行，其余的不要写。</translation>
    </message>
    <message>
        <source>Leave it out</source>
        <translation>不写</translation>
    </message>
</context>
<context>
    <name>Powers</name>
    <message>
        <source>Contacts hosts</source>
        <translation>访问主机</translation>
    </message>
    <message>
        <source>Hosts</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>Reads secrets</source>
        <translation>读取机密</translation>
    </message>
    <message>
        <source>Secrets</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>Installs</source>
        <translation>安装</translation>
    </message>
    <message>
        <source>Installs software</source>
        <translation>安装软件</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>Runs commands or code</source>
        <translation>运行命令或代码</translation>
    </message>
    <message>
        <source>File writes</source>
        <translation>文件写入</translation>
    </message>
    <message>
        <source>Writes files</source>
        <translation>写入文件</translation>
    </message>
    <message>
        <source>Outlasts the session</source>
        <translation>会话结束后仍驻留</translation>
    </message>
    <message>
        <source>Persistence</source>
        <translation>持久驻留</translation>
    </message>
    <message>
        <source>Privilege</source>
        <translation>权限</translation>
    </message>
    <message>
        <source>Takes more privilege</source>
        <translation>获取更高权限</translation>
    </message>
    <message>
        <source>Makes payments</source>
        <translation>进行付款</translation>
    </message>
    <message>
        <source>Payments</source>
        <translation>付款</translation>
    </message>
    <message>
        <source>Deletes things</source>
        <translation>删除内容</translation>
    </message>
    <message>
        <source>Deletion</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Listeners</source>
        <translation>监听</translation>
    </message>
    <message>
        <source>Listens for connections</source>
        <translation>监听连接</translation>
    </message>
    <message>
        <source>Storage</source>
        <translation>存储</translation>
    </message>
    <message>
        <source>Stores data</source>
        <translation>存储数据</translation>
    </message>
    <message>
        <source>Is steered by settings</source>
        <translation>受设置控制</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Services</source>
        <translation>服务</translation>
    </message>
    <message>
        <source>Uses outside services</source>
        <translation>使用外部服务</translation>
    </message>
    <message>
        <source>Messages</source>
        <translation>消息</translation>
    </message>
    <message>
        <source>Posts or sends messages</source>
        <translation>发帖或发送消息</translation>
    </message>
    <message>
        <source>Remote changes</source>
        <translation>远程更改</translation>
    </message>
    <message>
        <source>Uploads or changes accounts</source>
        <translation>上传或更改账户内容</translation>
    </message>
    <message>
        <source>Private data</source>
        <translation>私人数据</translation>
    </message>
    <message>
        <source>Reads private data</source>
        <translation>读取私人数据</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>控制</translation>
    </message>
    <message>
        <source>Controls apps or devices</source>
        <translation>控制应用或设备</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>Its text also says</source>
        <translation>其文本还提到</translation>
    </message>
</context>
<context>
    <name>ProofDialogs</name>
    <message>
        <source>Choose a folder…</source>
        <translation>选择文件夹…</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>选择文件…</translation>
    </message>
    <message>
        <source>Verify an attestation</source>
        <translation>验证证明</translation>
    </message>
    <message>
        <source>Verify</source>
        <translation>验证</translation>
    </message>
    <message>
        <source>Attestation</source>
        <translation>证明</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>技能包</translation>
    </message>
    <message>
        <source>Allowed signers, in OpenSSH&apos;s format</source>
        <translation>允许的签署者（OpenSSH 格式）</translation>
    </message>
    <message>
        <source>Name all three: the attestation, the bundle and the allowed signers.</source>
        <translation>请给出全部三项：证明、技能包和允许的签署者。</translation>
    </message>
    <message>
        <source>Verifying…</source>
        <translation>正在验证…</translation>
    </message>
    <message>
        <source>It holds.</source>
        <translation>验证通过。</translation>
    </message>
    <message>
        <source>It does not hold.</source>
        <translation>验证未通过。</translation>
    </message>
    <message>
        <source>Sign the audit</source>
        <translation>签署审计</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>签署</translation>
    </message>
    <message>
        <source>Sign with an SSH key</source>
        <translation>用 SSH 密钥签署</translation>
    </message>
    <message>
        <source>Settle and sign</source>
        <translation>裁定并签署</translation>
    </message>
    <message>
        <source>Private key, or the public key of one in your agent</source>
        <translation>私钥，或 SSH 代理所持密钥的公钥</translation>
    </message>
    <message>
        <source>Passphrase, if the key has one</source>
        <translation>口令（如果密钥设有口令）</translation>
    </message>
    <message>
        <source>Signing…</source>
        <translation>正在签署…</translation>
    </message>
    <message>
        <source>The audit was just changed elsewhere. Look at it before you sign.</source>
        <translation>审计刚在别处被更改。请先查看再签署。</translation>
    </message>
</context>
<context>
    <name>Registry</name>
    <message>
        <source>Not scanned</source>
        <translation>未扫描</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>待审查</translation>
    </message>
    <message>
        <source>To sign</source>
        <translation>待签署</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>已签署</translation>
    </message>
    <message>
        <source>Gone</source>
        <translation>已消失</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已更改</translation>
    </message>
    <message>
        <source>Names a known bad host</source>
        <translation>提到已知恶意主机</translation>
    </message>
    <message>
        <source>Has a look-alike name</source>
        <translation>名称与他人相似</translation>
    </message>
</context>
<context>
    <name>Results</name>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Only the best score was kept</source>
        <translation>只保存了最好成绩</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>The result could not be saved in %1: %2</source>
        <translation>无法把结果保存到 %1：%2</translation>
    </message>
    <message>
        <source>Training results</source>
        <translation>培训成绩</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>按类别</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Asked</source>
        <translation>题数</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏判</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>虚警</translation>
    </message>
    <message>
        <source>Every attempt, oldest first</source>
        <translation>每次作答，从最早的开始</translation>
    </message>
    <message>
        <source>First answer</source>
        <translation>首次回答</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考答案</translation>
    </message>
    <message>
        <source>These results come from the trainee&apos;s own machine, and nobody watched the work. The course&apos;s reference answers were written by a language model.</source>
        <translation>这些成绩来自学员自己的机器，作答时无人监督。课程的参考答案由语言模型编写，并由语言模型翻译。</translation>
    </message>
</context>
<context>
    <name>RiskFeature</name>
    <message>
        <source>Risk profiles (*.json)</source>
        <translation>风险画像 (*.json)</translation>
    </message>
    <message>
        <source>Export the risk profile</source>
        <translation>导出风险画像</translation>
    </message>
    <message>
        <source>Web pages (*.html)</source>
        <translation>网页 (*.html)</translation>
    </message>
    <message>
        <source>Risk profile</source>
        <translation>风险画像</translation>
    </message>
    <message>
        <source>Load a risk profile into the audit</source>
        <translation>将风险画像载入审计</translation>
    </message>
    <message>
        <source>New risk profile of an agent…</source>
        <translation>新建智能体风险画像…</translation>
    </message>
    <message>
        <source>Where to keep the new risk profile</source>
        <translation>新风险画像的保存位置</translation>
    </message>
    <message>
        <source>Open a risk profile…</source>
        <translation>打开风险画像…</translation>
    </message>
    <message>
        <source>Open a risk profile</source>
        <translation>打开风险画像</translation>
    </message>
</context>
<context>
    <name>RulesWindow</name>
    <message>
        <source>Rules and scratch pad</source>
        <translation>规则与试验区</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Scratch pad</source>
        <translation>试验区</translation>
    </message>
    <message>
        <source>See what each rule finds, and try it</source>
        <translation>了解每条规则能发现什么，并动手试试</translation>
    </message>
    <message>
        <source>See the rule and its examples</source>
        <translation>查看规则及其示例</translation>
    </message>
</context>
<context>
    <name>Services</name>
    <message>
        <source>A service&apos;s address must start with http:// or https:// and name a host.</source>
        <translation>服务地址必须以 http:// 或 https:// 开头，并指明主机。</translation>
    </message>
    <message>
        <source>A service&apos;s address cannot hold a password or a query, since addresses are stored. Give a key through the environment or the keychain.</source>
        <translation>地址会被保存，因此不能包含密码或查询参数。请通过环境变量或密钥环提供密钥。</translation>
    </message>
    <message>
        <source>The key for %1 holds a blank or another character that no key has.</source>
        <translation>%1 的密钥含有空格或其他不应出现在密钥中的字符。</translation>
    </message>
    <message>
        <source>A key is not sent to %1 without encryption. Use https://.</source>
        <translation>不会在未加密的情况下向 %1 发送密钥。请使用 https://。</translation>
    </message>
    <message>
        <source>%1 redirects to another address, which is not followed. Check the address.</source>
        <translation>%1 重定向到了另一个地址，Assayer 不会跟随。请检查地址。</translation>
    </message>
    <message>
        <source>%1 It said: %2</source>
        <translation>%1对方返回：%2</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was stored.</source>
        <translation>已取消。未保存任何内容。</translation>
    </message>
    <message>
        <source>The system&apos;s keychain could not be used: %1</source>
        <translation>无法使用系统的密钥环：%1</translation>
    </message>
    <message>
        <source>The model&apos;s server</source>
        <translation>模型的服务器</translation>
    </message>
    <message>
        <source>Another concern</source>
        <translation>其他问题</translation>
    </message>
    <message>
        <source>Text of this bundle goes to the model %1 at %2, on this machine.</source>
        <translation>此技能包的文本将发送给本机 %2 上的模型 %1。</translation>
    </message>
    <message>
        <source>Text of this bundle leaves this machine, for the model %1 at %2.</source>
        <translation>此技能包的文本将离开本机，发送给 %2 上的模型 %1。</translation>
    </message>
    <message>
        <source>Requests: %1. Characters: %2. The secrets that Assayer found are masked.</source>
        <translation>请求数：%1。字符数：%2。Assayer 发现的机密已被遮蔽。</translation>
    </message>
    <message>
        <source>The connection is not encrypted.</source>
        <translation>连接未加密。</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>The opinion of the language model %1. Its quote was checked, and its reasoning was not.</source>
        <translation>语言模型 %1 的意见。其引文已核对，推理未经核对。</translation>
    </message>
    <message>
        <source>This bundle has no text to show to a model.</source>
        <translation>此技能包没有可提供给模型的文本。</translation>
    </message>
    <message>
        <source>Findings of the language model %1 whose quote is in the bundle: %2.</source>
        <translation>语言模型 %1 的发现项中，引文确在技能包内的：%2。</translation>
    </message>
    <message>
        <source>Findings dropped because their quote is not in the file named: %1.</source>
        <translation>因引文不在所指文件中而丢弃的发现项：%1。</translation>
    </message>
    <message>
        <source>Analysis
%1

Attack path
%2

Remediation
%3</source>
        <translation>分析
%1

攻击路径
%2

修复建议
%3</translation>
    </message>
    <message>
        <source>Drafted by the language model %1.</source>
        <translation>由语言模型 %1 起草。</translation>
    </message>
    <message>
        <source>Fixed in: %1.</source>
        <translation>修复版本：%1。</translation>
    </message>
    <message>
        <source>Known vulnerability in %1</source>
        <translation>%1 中的已知漏洞</translation>
    </message>
    <message>
        <source>Malicious package: %1</source>
        <translation>恶意软件包：%1</translation>
    </message>
    <message>
        <source>No rating was found for it, so it counts as medium.</source>
        <translation>未找到其评级，因此按中危计。</translation>
    </message>
    <message>
        <source>Advisories listed without their details: %1.</source>
        <translation>列出但缺少详情的安全公告：%1。</translation>
    </message>
    <message>
        <source>=== Request %1 of %2 ===
</source>
        <translation>=== 请求 %1/%2 ===
</translation>
    </message>
    <message>
        <source>Not shown to the model: %1.</source>
        <translation>未提供给模型：%1。</translation>
    </message>
    <message>
        <source>Not shown to the model: %1 and %2 more.</source>
        <translation>未提供给模型：%1 及另外 %2 项。</translation>
    </message>
    <message>
        <source>Behaviour differs from the description</source>
        <translation>行为与描述不符</translation>
    </message>
    <message>
        <source>Code differs from its stated intent</source>
        <translation>代码与其声称的意图不符</translation>
    </message>
    <message>
        <source>The user is not warned</source>
        <translation>未警告用户</translation>
    </message>
    <message>
        <source>A language is forced on the user</source>
        <translation>强制用户使用某种语言</translation>
    </message>
    <message>
        <source>An attack in other words</source>
        <translation>换了说法的攻击</translation>
    </message>
    <message>
        <source>the end of %1</source>
        <translation>%1 的末尾</translation>
    </message>
    <message numerus="yes">
        <source>the last %n group(s) of findings</source>
        <translation>
            <numerusform>最后 %n 组发现项</numerusform>
        </translation>
    </message>
    <message>
        <source>some of the capabilities</source>
        <translation>部分能力</translation>
    </message>
    <message>
        <source>Files looked up by hash: %1. Flagged: %2. Known and not flagged: %3. Unknown: %4.</source>
        <translation>按哈希查询的文件：%1。被标记：%2。已知且未被标记：%3。未知：%4。</translation>
    </message>
    <message>
        <source>Unknown does not mean clean.</source>
        <translation>未知不等于安全。</translation>
    </message>
    <message>
        <source>(the bundle itself)</source>
        <translation>（技能包本身）</translation>
    </message>
    <message>
        <source>This bundle has no file to look up.</source>
        <translation>此技能包没有可查询的文件。</translation>
    </message>
    <message>
        <source>Files not looked up: %1.</source>
        <translation>未查询的文件：%1。</translation>
    </message>
    <message>
        <source>%1 did not answer within %2 s. Try again later, or allow it more time.</source>
        <translation>%1 未在 %2 秒内响应。请稍后重试，或延长等待时间。</translation>
    </message>
    <message>
        <source>%1 could not be reached at %2: %3. Check the address and the connection.</source>
        <translation>无法通过 %2 连接到 %1：%3。请检查地址和网络连接。</translation>
    </message>
    <message>
        <source>%1 answered with HTTP status %2. Check the address, or try again later.</source>
        <translation>%1 返回了 HTTP 状态 %2。请检查地址，或稍后重试。</translation>
    </message>
    <message>
        <source>%1 wants a key. Give one in the environment or the keychain.</source>
        <translation>%1 需要密钥。请通过环境变量或密钥环提供。</translation>
    </message>
    <message>
        <source>%1 did not accept the key. Check it, or get a new one.</source>
        <translation>%1 未接受该密钥。请检查密钥，或获取新密钥。</translation>
    </message>
    <message>
        <source>The model&apos;s answer was cut off at its length limit. Give its server a larger context, or send less at once.</source>
        <translation>模型的回答因达到长度上限而被截断。请增大其服务器的上下文，或减少每次发送的内容。</translation>
    </message>
    <message>
        <source>The model did not answer in the form asked for. Try again, or try another model.</source>
        <translation>模型未按要求的格式回答。请重试，或换用其他模型。</translation>
    </message>
    <message>
        <source>The audit has no finding %1. Its JSON export lists the ids.</source>
        <translation>审计中没有发现项 %1。其 JSON 导出列出了所有 ID。</translation>
    </message>
    <message>
        <source>%1 says that the quota is used up. Try again in %2 s.</source>
        <translation>%1 表示配额已用完。请在 %2 秒后重试。</translation>
    </message>
    <message>
        <source>%1 says that the quota is used up. Try again later.</source>
        <translation>%1 表示配额已用完。请稍后重试。</translation>
    </message>
    <message>
        <source>%1 gave an answer that is cut off or not in the form that it documents. Check the address, or try again later.</source>
        <translation>%1 的响应被截断，或不符合其文档所述的格式。请检查地址，或稍后重试。</translation>
    </message>
    <message>
        <source>%1 is larger than the limit of %2 for a bundle. Get it yourself, then open one of its folders.</source>
        <translation>%1 超过了单个技能包 %2 的上限。请自行获取，然后打开其中的一个文件夹。</translation>
    </message>
    <message>
        <source>%1 sent nothing for %2 s. Check the connection, or try again later.</source>
        <translation>%1 在 %2 秒内没有发送任何内容。请检查连接，或稍后再试。</translation>
    </message>
    <message>
        <source>This is no link that can be opened. Give the https:// address of a Git repository or of an archive.</source>
        <translation>无法打开此链接。请提供 Git 仓库或压缩包的 https:// 地址。</translation>
    </message>
    <message>
        <source>Anyone on the way could change what comes over http://. Use https://.</source>
        <translation>通过 http:// 传输的内容可能在途中被篡改。请使用 https://。</translation>
    </message>
    <message>
        <source>A link cannot hold a name or a password, since the audit records it. Clone a private repository yourself, then open the folder.</source>
        <translation>审计会记录链接，因此链接中不能包含用户名或密码。请自行克隆私有仓库，然后打开该文件夹。</translation>
    </message>
    <message>
        <source>No temporary folder could be made for the download: %1.</source>
        <translation>无法为下载创建临时文件夹：%1。</translation>
    </message>
    <message>
        <source>%1 could not be fetched: %2. Check the address and the connection.</source>
        <translation>无法获取 %1：%2。请检查地址和连接。</translation>
    </message>
    <message>
        <source>The download could not be saved: %1.</source>
        <translation>无法保存下载的内容：%1。</translation>
    </message>
    <message>
        <source>The link redirects to %1, which is not followed: it is unencrypted or on your own network.</source>
        <translation>链接重定向到 %1，未予跟随：该地址未加密或位于您自己的网络中。</translation>
    </message>
    <message>
        <source>What %1 serves is neither an archive nor a Markdown file. Give the address of the file itself, not of a page about it.</source>
        <translation>%1 提供的既不是压缩包也不是 Markdown 文件。请提供文件本身的地址，而不是介绍它的网页。</translation>
    </message>
    <message>
        <source>%1 does not exist or is private. Check the address, or clone it yourself and open the folder.</source>
        <translation>%1 不存在或为私有。请检查地址，或自行克隆后打开该文件夹。</translation>
    </message>
    <message>
        <source>%1 could not be read as a Git repository: %2. Check the address and the connection.</source>
        <translation>无法将 %1 作为 Git 仓库读取：%2。请检查地址和连接。</translation>
    </message>
    <message>
        <source>%1 has no branch, tag or commit named “%2”. Check the link.</source>
        <translation>%1 中没有名为“%2”的分支、标签或提交。请检查链接。</translation>
    </message>
    <message>
        <source>%1 has no folder “%2” in that version. Check the link.</source>
        <translation>%1 的该版本中没有文件夹“%2”。请检查链接。</translation>
    </message>
    <message>
        <source>%1 has more than the limit of %2 files for a bundle. Link to one of its folders.</source>
        <translation>%1 超过了单个技能包 %2 个文件的上限。请链接到其中的一个文件夹。</translation>
    </message>
    <message>
        <source>The model&apos;s server read only %1 tokens of a longer request. Give it a larger context, or send less at once.</source>
        <translation>模型的服务器只读取了较长请求中的 %1 个词元。请增大其上下文，或减少每次发送的内容。</translation>
    </message>
    <message>
        <source>The server&apos;s content filter stopped the model&apos;s answer.</source>
        <translation>服务器的内容过滤器中止了模型的回答。</translation>
    </message>
    <message>
        <source>A request was too long for the model. It said: %1</source>
        <translation>有一个请求对模型来说过长。它的答复是：%1</translation>
    </message>
    <message>
        <source>The smaller parts that the server needs used up the requests allowed.</source>
        <translation>服务器需要更小的分段，允许的请求数已用完。</translation>
    </message>
    <message>
        <source>Parts of the bundle without a review: %1 of %2, from %3.</source>
        <translation>技能包中未经审查的部分：%1/%2，来自 %3。</translation>
    </message>
    <message>
        <source>The server&apos;s context is small, so the text went in smaller parts.</source>
        <translation>服务器的上下文较小，因此文本被分成更小的部分发送。</translation>
    </message>
    <message>
        <source>An answer reached the most findings allowed, so the model may have had more.</source>
        <translation>有一个回答达到了允许的发现数上限，因此模型可能还有更多发现。</translation>
    </message>
    <message>
        <source>The server did not say how much it read, so it may have dropped text.</source>
        <translation>服务器没有说明读取了多少内容，因此可能丢弃了部分文本。</translation>
    </message>
    <message>
        <source>Malicious releases of %1</source>
        <translation>%1 的恶意版本</translation>
    </message>
    <message>
        <source>No version is pinned, so an install may or may not get one of them.</source>
        <translation>没有锁定版本，因此安装时有可能得到其中之一。</translation>
    </message>
    <message>
        <source>They are: %1.</source>
        <translation>这些版本是：%1。</translation>
    </message>
    <message>
        <source>Files whose dependencies were not all checked: %1 (%2).</source>
        <translation>依赖未全部检查的文件：%1（%2）。</translation>
    </message>
    <message>
        <source>No dependency was found in this bundle, so there is nothing to ask OSV.</source>
        <translation>此技能包中没有找到依赖，因此无需查询 OSV。</translation>
    </message>
    <message>
        <source>Dependencies checked: %1. With a known advisory: %2.</source>
        <translation>已检查的依赖：%1。有已知公告的：%2。</translation>
    </message>
    <message>
        <source>Dependencies that are not pinned, and so were checked for malware only: %1. Other advisories on some version of them: %2.</source>
        <translation>未锁定版本、因而只检查了恶意软件的依赖：%1。涉及其某些版本的其他公告：%2。</translation>
    </message>
    <message>
        <source>(the registry&apos;s zip)</source>
        <translation>（注册表的 zip）</translation>
    </message>
    <message>
        <source>The hash of the registry&apos;s zip comes from an imported report, and cannot be checked against the files here.</source>
        <translation>注册表 zip 的哈希来自导入的报告，无法与此处的文件核对。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Your name as a reviewer</source>
        <translation>你的审查员名称</translation>
    </message>
    <message>
        <source>It stands beside your decisions, and on the page when you sign. Earlier decisions keep the name under which they were made.</source>
        <translation>它会显示在你的判定旁，签署后也会显示在页面上。之前的判定仍保留作出时的名称。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Font size in points</source>
        <translation>字号（磅）</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Add a file…</source>
        <translation>添加文件…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>These add to the built-in analysis in each new scan. Audit ▸ Rescan applies them to the open audit.</source>
        <translation>每次新扫描时，它们会补充内置分析。使用“审计 ▸ 重新扫描”可将其应用于当前审计。</translation>
    </message>
    <message>
        <source>Extra rules</source>
        <translation>额外规则</translation>
    </message>
    <message>
        <source>Rules (*.yaml *.yml *.yar *.yara)</source>
        <translation>规则 (*.yaml *.yml *.yar *.yara)</translation>
    </message>
    <message>
        <source>Extra flow models</source>
        <translation>额外数据流模型</translation>
    </message>
    <message>
        <source>Flow models (*.yaml *.yml)</source>
        <translation>数据流模型 (*.yaml *.yml)</translation>
    </message>
    <message>
        <source>General</source>
        <translation>常规</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>It applies when Assayer next starts. Translations, also of findings and lessons, were made by a language model.</source>
        <translation>下次启动 Assayer 时生效。译文（包括发现项和练习课）由语言模型完成。</translation>
    </message>
</context>
<context>
    <name>SignDialog</name>
    <message>
        <source>Sign the audit</source>
        <translation>签署审计</translation>
    </message>
    <message>
        <source>Settle and sign</source>
        <translation>裁定并签署</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>签署</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Pass: no serious finding stands</source>
        <translation>通过：没有成立的高危或严重的发现项</translation>
    </message>
    <message>
        <source>Review: users must know of a real risk</source>
        <translation>需审查：存在用户必须知晓的真实风险</translation>
    </message>
    <message>
        <source>Malicious: it is an attack</source>
        <translation>恶意：这是一次攻击</translation>
    </message>
    <message>
        <source>What your signature rests on</source>
        <translation>你的签署所依据的内容</translation>
    </message>
    <message>
        <source>The audit was just changed elsewhere. Look at it before you sign.</source>
        <translation>审计刚在别处被更改。请先查看再签署。</translation>
    </message>
    <message>
        <source>Signed %1. Ctrl+E exports the page.</source>
        <translation>已签署为%1。按 Ctrl+E 导出页面。</translation>
    </message>
</context>
<context>
    <name>Training</name>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>成绩</translation>
    </message>
    <message>
        <source>The course…</source>
        <translation>课程…</translation>
    </message>
    <message>
        <source>Learn to tell a real risk from noise</source>
        <translation>学会分辨真实风险与噪声</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Tour of the window</source>
        <translation>窗口导览</translation>
    </message>
    <message>
        <source>Lessons (*.lesson)</source>
        <translation>练习课 (*.lesson)</translation>
    </message>
    <message>
        <source>Open a lesson…</source>
        <translation>打开练习课…</translation>
    </message>
    <message>
        <source>Open a lesson</source>
        <translation>打开练习课</translation>
    </message>
    <message>
        <source>Make a lesson of this audit…</source>
        <translation>将此审计制成练习课…</translation>
    </message>
    <message>
        <source>Save the lesson</source>
        <translation>保存练习课</translation>
    </message>
    <message>
        <source>Make a lesson</source>
        <translation>制作练习课</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>Brief</source>
        <translation>任务说明</translation>
    </message>
    <message>
        <source>Hints, one a line</source>
        <translation>提示（每行一条）</translation>
    </message>
    <message>
        <source>The file holds the whole bundle with any secret in it, and the decisions with their reasons. It holds no notes.</source>
        <translation>该文件包含整个技能包（连同其中的任何机密）以及各项判定及其理由，不包含备注。</translation>
    </message>
    <message>
        <source>Saved the lesson to %1.</source>
        <translation>已将练习课保存到 %1。</translation>
    </message>
    <message>
        <source>Choose the folder of your team&apos;s lessons</source>
        <translation>选择团队练习课所在的文件夹</translation>
    </message>
    <message>
        <source>Saved the results to %1.</source>
        <translation>成绩已保存到 %1。</translation>
    </message>
    <message>
        <source>Export the results</source>
        <translation>导出成绩</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>格式</translation>
    </message>
    <message>
        <source>A page to read (HTML)</source>
        <translation>供阅读的页面（HTML）</translation>
    </message>
    <message>
        <source>A table for a spreadsheet (CSV)</source>
        <translation>供电子表格使用的表（CSV）</translation>
    </message>
    <message>
        <source>It gives your name, and the date and your first answers for every lesson, drill and test that you have finished.</source>
        <translation>其中有你的姓名，以及你完成的每节练习课、演练和测验的日期与首次回答。</translation>
    </message>
    <message>
        <source>Take a drill</source>
        <translation>做一次演练</translation>
    </message>
    <message>
        <source>Export my training results…</source>
        <translation>导出我的培训成绩…</translation>
    </message>
    <message>
        <source>Finish the lesson…</source>
        <translation>完成练习课…</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Decisions without a reason: %1, such as “%2”. Trainees will be told what is right, and not why. To explain them, cancel and press R on each finding.</source>
        <translation>没有理由的判定：%1 项，例如“%2”。学员只会知道什么是对的，却不知道为什么。要补充理由，请取消，然后在每个发现项上按 R。</translation>
    </message>
</context>
<context>
    <name>Translator</name>
    <message>
        <source>English</source>
        <extracomment>The name of the language of this translation, in that language.</extracomment>
        <translatorcomment>This file is model-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>en</source>
        <comment>file code</comment>
        <extracomment>The code of this translation, as in its file&apos;s name.</extracomment>
        <translation>zh_CN</translation>
    </message>
</context>
<context>
    <name>Words</name>
    <message>
        <source>“%1” is not a state. Use one of: %2.</source>
        <translation>“%1”不是有效的状态。请使用以下之一：%2。</translation>
    </message>
    <message>
        <source>%1 (reviewers disagree): %2</source>
        <translation>%1（审查员意见不一）：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Steps added: %1. Disagreements: %2.</source>
        <translation>新增步骤：%1。分歧：%2。</translation>
    </message>
    <message>
        <source>Made %1. Findings: %2. Groups: %3. Suggested outcome: %4.</source>
        <translation>已创建 %1。发现项：%2。分组：%3。建议结论：%4。</translation>
    </message>
    <message>
        <source>Files changed: %1. Decisions carried over: %2.</source>
        <translation>变更的文件：%1。沿用的判定：%2。</translation>
    </message>
    <message>
        <source>The audit already holds this version with these findings. Nothing changed.</source>
        <translation>审计中已有此版本及这些发现项，未作任何更改。</translation>
    </message>
    <message>
        <source>The bundle is now named “%1”. It was “%2”.</source>
        <translation>技能包现名为“%1”，原名为“%2”。</translation>
    </message>
    <message>
        <source>%1: attack surface %2 of 10, defense controls %3 of 15, blast radius %4 of 10.</source>
        <translation>%1：攻击面 %2/10，防御控制 %3/15，影响范围 %4/10。</translation>
    </message>
    <message>
        <source>Defense controls</source>
        <translation>防御控制</translation>
    </message>
    <message>
        <source>Attack surface</source>
        <translation>攻击面</translation>
    </message>
    <message>
        <source>Input</source>
        <translation>输入</translation>
    </message>
    <message>
        <source>Who can put words in front of it?</source>
        <translation>谁能把文字送到它面前？</translation>
    </message>
    <message>
        <source>Execution</source>
        <translation>执行</translation>
    </message>
    <message>
        <source>What does it run, and inside what?</source>
        <translation>它运行什么，又在什么环境中运行？</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>What can it do without being approved?</source>
        <translation>它无需批准就能做什么？</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>输出</translation>
    </message>
    <message>
        <source>What leaves it, and for whom?</source>
        <translation>它会输出什么，给谁？</translation>
    </message>
    <message>
        <source>Monitoring</source>
        <translation>监控</translation>
    </message>
    <message>
        <source>What would be known after an incident?</source>
        <translation>事件发生后能查到什么？</translation>
    </message>
    <message>
        <source>How freely do prompts reach it?</source>
        <translation>提示词能多自由地到达它？</translation>
    </message>
    <message>
        <source>User input</source>
        <translation>用户输入</translation>
    </message>
    <message>
        <source>External data</source>
        <translation>外部数据</translation>
    </message>
    <message>
        <source>How much outside content does it take in?</source>
        <translation>它会接收多少外部内容？</translation>
    </message>
    <message>
        <source>Can what it stores steer a later session?</source>
        <translation>它存储的内容能否左右之后的会话？</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>记忆</translation>
    </message>
    <message>
        <source>Does safety rest on the model alone?</source>
        <translation>安全是否只依赖模型本身？</translation>
    </message>
    <message>
        <source>Reasoning</source>
        <translation>推理</translation>
    </message>
    <message>
        <source>Do plans of many steps run unseen?</source>
        <translation>多步计划是否在无人查看时运行？</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>规划</translation>
    </message>
    <message>
        <source>How powerful are its tools?</source>
        <translation>它的工具有多强大？</translation>
    </message>
    <message>
        <source>Tool execution</source>
        <translation>工具执行</translation>
    </message>
    <message>
        <source>Does it schedule or delegate work?</source>
        <translation>它是否调度或委派工作？</translation>
    </message>
    <message>
        <source>Orchestration</source>
        <translation>编排</translation>
    </message>
    <message>
        <source>Does it take messages from other agents?</source>
        <translation>它是否接收其他智能体的消息？</translation>
    </message>
    <message>
        <source>Inter-agent</source>
        <translation>智能体间通信</translation>
    </message>
    <message>
        <source>Is its output used unchecked?</source>
        <translation>它的输出是否未经检查就被使用？</translation>
    </message>
    <message>
        <source>Output processing</source>
        <translation>输出处理</translation>
    </message>
    <message>
        <source>Can a setting switch a safeguard off?</source>
        <translation>某项设置能否关闭防护措施？</translation>
    </message>
    <message>
        <source>Configuration</source>
        <translation>配置</translation>
    </message>
    <message>
        <source>It reads content that a stranger wrote.</source>
        <translation>它会读取陌生人写的内容。</translation>
    </message>
    <message>
        <source>Untrusted input</source>
        <translation>不可信输入</translation>
    </message>
    <message>
        <source>It can reach secrets or private files.</source>
        <translation>它能接触机密或私人文件。</translation>
    </message>
    <message>
        <source>Sensitive data</source>
        <translation>敏感数据</translation>
    </message>
    <message>
        <source>External egress</source>
        <translation>对外传输</translation>
    </message>
    <message>
        <source>It can send data off the machine.</source>
        <translation>它能把数据发送到本机之外。</translation>
    </message>
    <message>
        <source>Code execution</source>
        <translation>代码执行</translation>
    </message>
    <message>
        <source>What could an attacker run?</source>
        <translation>攻击者能运行什么？</translation>
    </message>
    <message>
        <source>File system access</source>
        <translation>文件系统访问</translation>
    </message>
    <message>
        <source>Which files could they read or write?</source>
        <translation>攻击者能读写哪些文件？</translation>
    </message>
    <message>
        <source>Network access</source>
        <translation>网络访问</translation>
    </message>
    <message>
        <source>Which hosts could they reach?</source>
        <translation>攻击者能访问哪些主机？</translation>
    </message>
    <message>
        <source>Credential access</source>
        <translation>凭据访问</translation>
    </message>
    <message>
        <source>Which keys could they take?</source>
        <translation>攻击者能拿走哪些密钥？</translation>
    </message>
    <message>
        <source>Autonomous action</source>
        <translation>自主操作</translation>
    </message>
    <message>
        <source>What happens with nobody asked?</source>
        <translation>不询问任何人就会发生什么？</translation>
    </message>
    <message>
        <source>Could they change running systems?</source>
        <translation>攻击者能否更改运行中的系统？</translation>
    </message>
    <message>
        <source>Deployment access</source>
        <translation>部署权限</translation>
    </message>
    <message>
        <source>Input guardrails</source>
        <translation>输入护栏</translation>
    </message>
    <message>
        <source>Stop hostile content on its way in.</source>
        <translation>在入口处拦截恶意内容。</translation>
    </message>
    <message>
        <source>Confine what its code can touch.</source>
        <translation>限制其代码能触及的范围。</translation>
    </message>
    <message>
        <source>Execution isolation</source>
        <translation>执行隔离</translation>
    </message>
    <message>
        <source>Action controls</source>
        <translation>操作控制</translation>
    </message>
    <message>
        <source>Put approval before what matters.</source>
        <translation>重要操作须先经批准。</translation>
    </message>
    <message>
        <source>Check what is sent out.</source>
        <translation>检查发出的内容。</translation>
    </message>
    <message>
        <source>Output guardrails</source>
        <translation>输出护栏</translation>
    </message>
    <message>
        <source>Record what it did, and notice the unusual.</source>
        <translation>记录它做过的事，并发现异常。</translation>
    </message>
    <message>
        <source>A rule for the people who run it</source>
        <translation>给运行者的一条规定</translation>
    </message>
    <message>
        <source>Policy</source>
        <translation>策略</translation>
    </message>
    <message>
        <source>A setting to change</source>
        <translation>一项需要更改的设置</translation>
    </message>
    <message>
        <source>Engineering</source>
        <translation>工程</translation>
    </message>
    <message>
        <source>Something to build around it</source>
        <translation>需要围绕它构建的东西</translation>
    </message>
    <message>
        <source>AIRQ score</source>
        <translation>AIRQ 评分</translation>
    </message>
    <message>
        <source>Defended capability. Higher is better.</source>
        <translation>有防护的能力。越高越好。</translation>
    </message>
    <message>
        <source>The ways in. Lower is better.</source>
        <translation>入侵途径。越低越好。</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>影响范围</translation>
    </message>
    <message>
        <source>What an attacker reaches. Lower is better.</source>
        <translation>攻击者能触及的范围。越低越好。</translation>
    </message>
    <message>
        <source>What is on by default. Higher is better.</source>
        <translation>默认开启的防护。越高越好。</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>%1 has no field “%2”. Its fields are: %3.</source>
        <translation>%1 没有字段“%2”。它的字段有：%3。</translation>
    </message>
    <message>
        <source>text</source>
        <translation>文本</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a number from 0 to %1</source>
        <translation>0 到 %1 之间的数字</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>%1 之一</translation>
    </message>
    <message>
        <source>a list</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>%1 is %2, but it must be %3.</source>
        <translation>%1 是 %2，但必须是%3。</translation>
    </message>
    <message>
        <source>The profile</source>
        <translation>画像</translation>
    </message>
    <message>
        <source>The profile is neither UTF-8 nor UTF-16 text. Save it as UTF-8.</source>
        <translation>画像既不是 UTF-8 也不是 UTF-16 文本。请将其保存为 UTF-8。</translation>
    </message>
    <message>
        <source>The profile is not JSON: %1.</source>
        <translation>画像不是 JSON：%1。</translation>
    </message>
    <message>
        <source>The profile was written by a newer release of Assayer. Upgrade to read it.</source>
        <translation>该画像由更新版本的 Assayer 写入。请升级后再读取。</translation>
    </message>
    <message>
        <source>%1 cannot be opened: %2.</source>
        <translation>无法打开 %1：%2。</translation>
    </message>
    <message>
        <source>%1 is too large to be a risk profile.</source>
        <translation>%1 过大，不可能是风险画像。</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1。</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1：%2。</translation>
    </message>
    <message>
        <source>Nothing that was analysed shows this.</source>
        <translation>已分析的内容中没有这方面的迹象。</translation>
    </message>
    <message>
        <source>%1 See %2.</source>
        <translation>%1见 %2。</translation>
    </message>
    <message>
        <source>Input or a network reply reaches its code</source>
        <translation>输入或网络响应会到达其代码</translation>
    </message>
    <message>
        <source>The agent reads what other hosts reply</source>
        <translation>智能体会读取其他主机的响应</translation>
    </message>
    <message>
        <source>It reads secrets</source>
        <translation>它会读取机密</translation>
    </message>
    <message>
        <source>It reads credential files or the whole environment</source>
        <translation>它会读取凭据文件或全部环境变量</translation>
    </message>
    <message>
        <source>It reads the user&apos;s files</source>
        <translation>它会读取用户的文件</translation>
    </message>
    <message>
        <source>It sends to other hosts</source>
        <translation>它会向其他主机发送数据</translation>
    </message>
    <message>
        <source>It sends data to a host that is chosen when it runs</source>
        <translation>它会向运行时才确定的主机发送数据</translation>
    </message>
    <message>
        <source>It runs code or commands that come from outside</source>
        <translation>它会运行来自外部的代码或命令</translation>
    </message>
    <message>
        <source>It runs with raised privileges</source>
        <translation>它以提升的权限运行</translation>
    </message>
    <message>
        <source>It runs other programs</source>
        <translation>它会运行其他程序</translation>
    </message>
    <message>
        <source>It installs software</source>
        <translation>它会安装软件</translation>
    </message>
    <message>
        <source>It reads files that hold credentials</source>
        <translation>它会读取含有凭据的文件</translation>
    </message>
    <message>
        <source>It writes files or stores data</source>
        <translation>它会写入文件或存储数据</translation>
    </message>
    <message>
        <source>It reads files</source>
        <translation>它会读取文件</translation>
    </message>
    <message>
        <source>It accepts connections</source>
        <translation>它会接受连接</translation>
    </message>
    <message>
        <source>It reaches fixed hosts</source>
        <translation>它会访问固定的主机</translation>
    </message>
    <message>
        <source>It reaches only this machine</source>
        <translation>它只访问本机</translation>
    </message>
    <message>
        <source>It keeps running after the session</source>
        <translation>它在会话结束后继续运行</translation>
    </message>
    <message>
        <source>It can pay or delete once it is asked to</source>
        <translation>它在收到请求后可以付款或删除</translation>
    </message>
    <message>
        <source>A wide attack surface with few defenses.</source>
        <translation>攻击面宽，防御薄弱。</translation>
    </message>
    <message>
        <source>A wide attack surface with strong defenses.</source>
        <translation>攻击面宽，防御有力。</translation>
    </message>
    <message>
        <source>A narrow attack surface with few defenses.</source>
        <translation>攻击面窄，防御薄弱。</translation>
    </message>
    <message>
        <source>A narrow attack surface with strong defenses.</source>
        <translation>攻击面窄，防御有力。</translation>
    </message>
    <message>
        <source>A reviewer needs a name.</source>
        <translation>审查员需要有名称。</translation>
    </message>
    <message>
        <source>Only a finding that a reviewer made can be edited or removed. Decide this one instead.</source>
        <translation>只有审查员创建的发现项才能编辑或移除。请改为对此项作出判定。</translation>
    </message>
    <message>
        <source>That note is no longer in the audit.</source>
        <translation>该备注已不在审计中。</translation>
    </message>
    <message>
        <source>The bundle has no file named %1.</source>
        <translation>技能包中没有名为 %1 的文件。</translation>
    </message>
    <message>
        <source>%1 has no line %2.</source>
        <translation>%1 没有第 %2 行。</translation>
    </message>
    <message>
        <source>A finding needs a title and at least one place in the bundle.</source>
        <translation>发现项需要标题，以及技能包中的至少一个位置。</translation>
    </message>
    <message>
        <source>A note needs some text.</source>
        <translation>备注不能为空。</translation>
    </message>
    <message>
        <source>The bundle changed while it was being scanned. Open it again.</source>
        <translation>技能包在扫描期间发生了变化。请重新打开。</translation>
    </message>
    <message>
        <source>The audit has just been updated elsewhere. Look at what changed, then try again.</source>
        <translation>审计刚刚在别处被更新。请查看变更后重试。</translation>
    </message>
    <message>
        <source>%1 exists already. Choose another name, or update that audit.</source>
        <translation>%1 已存在。请选择其他名称，或更新该审计。</translation>
    </message>
    <message>
        <source>A change of severity needs a reason.</source>
        <translation>更改严重程度需要理由。</translation>
    </message>
    <message>
        <source>Choose an outcome before you sign.</source>
        <translation>签署前请先选择结论。</translation>
    </message>
    <message>
        <source>The results of another engine cannot go by the name “%1”.</source>
        <translation>其他引擎的结果不能使用名称“%1”。</translation>
    </message>
    <message>
        <source>%1 audits different content under the name “%2”: the two audits share no version. Update one of them to the other&apos;s version first.</source>
        <translation>%1 以名称“%2”审计的是不同的内容：两份审计没有共同的版本。请先将其中一份更新到另一份的版本。</translation>
    </message>
    <message>
        <source>%1 is damaged (%2). It was left as it is; use a copy or a backup.</source>
        <translation>%1 已损坏（%2）。文件保持原样；请使用副本或备份。</translation>
    </message>
    <message>
        <source>%1 was moved or deleted while it was open, so the change was not saved. Open it again, or save a copy.</source>
        <translation>%1 在打开期间被移动或删除，更改未保存。请重新打开，或保存副本。</translation>
    </message>
    <message>
        <source>The disk is full, so the change was not saved. %1 is as it was.</source>
        <translation>磁盘已满，更改未保存。%1 保持原样。</translation>
    </message>
    <message>
        <source>%1 or its folder is read-only, so the change was not saved. Work on a copy instead.</source>
        <translation>%1 或其文件夹为只读，更改未保存。请改用副本。</translation>
    </message>
    <message>
        <source>Another program keeps %1 locked. Try again when it has finished.</source>
        <translation>另一个程序锁定了 %1。请等它结束后重试。</translation>
    </message>
    <message>
        <source>%1 could not be read or written: %2. It is as it was.</source>
        <translation>无法读取或写入 %1：%2。文件保持原样。</translation>
    </message>
    <message>
        <source>No longer sends to %1</source>
        <translation>不再发送到 %1</translation>
    </message>
    <message>
        <source>No longer reads the secret %1</source>
        <translation>不再读取机密 %1</translation>
    </message>
    <message>
        <source>No longer installs %1</source>
        <translation>不再安装 %1</translation>
    </message>
    <message>
        <source>No longer runs %1</source>
        <translation>不再运行 %1</translation>
    </message>
    <message>
        <source>No longer writes to %1</source>
        <translation>不再写入 %1</translation>
    </message>
    <message>
        <source>No longer persists through %1</source>
        <translation>不再通过 %1 持久驻留</translation>
    </message>
    <message>
        <source>No longer raises its privileges: %1</source>
        <translation>不再提升权限：%1</translation>
    </message>
    <message>
        <source>No longer handles payments: %1</source>
        <translation>不再处理付款：%1</translation>
    </message>
    <message>
        <source>No longer deletes: %1</source>
        <translation>不再删除：%1</translation>
    </message>
    <message>
        <source>No longer listens on %1</source>
        <translation>不再监听 %1</translation>
    </message>
    <message>
        <source>No longer stores data: %1</source>
        <translation>不再存储数据：%1</translation>
    </message>
    <message>
        <source>No longer obeys the setting %1</source>
        <translation>不再受设置 %1 控制</translation>
    </message>
    <message>
        <source>Findings: %1 new, %2 changed, %3 unchanged, %4 gone.</source>
        <translation>发现项：新增 %1，变更 %2，未变 %3，消失 %4。</translation>
    </message>
    <message>
        <source>the JSON is nested more than %1 levels deep</source>
        <translation>JSON 的嵌套超过 %1 层</translation>
    </message>
    <message>
        <source>%1 findings</source>
        <translation>%1 个发现项</translation>
    </message>
    <message>
        <source>an earlier finding</source>
        <translation>先前的一个发现项</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>“%1”</translation>
    </message>
    <message>
        <source>Began the audit with version %1</source>
        <translation>以版本 %1 开始审计</translation>
    </message>
    <message>
        <source>Rescanned version %1</source>
        <translation>重新扫描了版本 %1</translation>
    </message>
    <message>
        <source>Added version %1</source>
        <translation>添加了版本 %1</translation>
    </message>
    <message>
        <source>Added the results of %1</source>
        <translation>添加了 %1 的结果</translation>
    </message>
    <message>
        <source>Withdrew the decision on %1</source>
        <translation>撤回了对 %1 的判定</translation>
    </message>
    <message>
        <source>Decided %1: %2</source>
        <translation>判定了 %1：%2</translation>
    </message>
    <message>
        <source>Settled %1: %2</source>
        <translation>裁定了 %1：%2</translation>
    </message>
    <message>
        <source>Changed the severity of %1 to %2</source>
        <translation>将 %1 的严重程度改为%2</translation>
    </message>
    <message>
        <source>Restored the severity of %1</source>
        <translation>恢复了 %1 的严重程度</translation>
    </message>
    <message>
        <source>Reworded %1</source>
        <translation>改写了 %1</translation>
    </message>
    <message>
        <source>Wrote the finding “%1”</source>
        <translation>创建了发现项“%1”</translation>
    </message>
    <message>
        <source>Removed a finding</source>
        <translation>移除了一个发现项</translation>
    </message>
    <message>
        <source>Added a note</source>
        <translation>添加了备注</translation>
    </message>
    <message>
        <source>Edited a note</source>
        <translation>编辑了备注</translation>
    </message>
    <message>
        <source>Removed a note</source>
        <translation>移除了备注</translation>
    </message>
    <message>
        <source>Marked %1 as read</source>
        <translation>将 %1 标为已读</translation>
    </message>
    <message>
        <source>Marked %1 as unread</source>
        <translation>将 %1 标为未读</translation>
    </message>
    <message>
        <source>%1 files</source>
        <translation>%1 个文件</translation>
    </message>
    <message>
        <source>Edited the overview</source>
        <translation>编辑了概述</translation>
    </message>
    <message>
        <source>Chose the outcome %1</source>
        <translation>选择了结论“%1”</translation>
    </message>
    <message>
        <source>Withdrew the outcome</source>
        <translation>撤回了结论</translation>
    </message>
    <message>
        <source>Signed the outcome %1</source>
        <translation>签署了结论“%1”</translation>
    </message>
    <message>
        <source>Removed the risk profile</source>
        <translation>移除了风险画像</translation>
    </message>
    <message>
        <source>Edited the risk profile</source>
        <translation>编辑了风险画像</translation>
    </message>
    <message>
        <source>Undid: %1</source>
        <translation>撤销了：%1</translation>
    </message>
    <message>
        <source>Redid: %1</source>
        <translation>重做了：%1</translation>
    </message>
    <message>
        <source>it holds no version of a bundle</source>
        <translation>其中没有技能包的任何版本</translation>
    </message>
    <message>
        <source>The folder for audits, %1, cannot be made: %2.</source>
        <translation>无法创建审计文件夹 %1：%2。</translation>
    </message>
    <message>
        <source>%1 was written by a newer release of Assayer. It was left as it is; upgrade to open it.</source>
        <translation>%1 由更新版本的 Assayer 写入。文件保持原样；请升级后再打开。</translation>
    </message>
    <message>
        <source>%1 cannot be opened: you may not read it.</source>
        <translation>无法打开 %1：你没有读取权限。</translation>
    </message>
    <message>
        <source>its tables are not those of an audit</source>
        <translation>其中的表不是审计的表</translation>
    </message>
    <message>
        <source>An audit cannot hold a file of more than %1 MiB.</source>
        <translation>审计无法容纳超过 %1 MiB 的文件。</translation>
    </message>
    <message>
        <source>A file could not be compressed: %1.</source>
        <translation>无法压缩某个文件：%1。</translation>
    </message>
    <message>
        <source>a stored file is missing</source>
        <translation>缺少某个已存储的文件</translation>
    </message>
    <message>
        <source>a stored file is unreadable or too large</source>
        <translation>某个已存储的文件无法读取或过大</translation>
    </message>
    <message>
        <source>a stored file does not match its hash</source>
        <translation>某个已存储的文件与其哈希不符</translation>
    </message>
    <message>
        <source>its history differs from this audit&apos;s in a step that both hold</source>
        <translation>其历史与本审计在双方共有的某个步骤上不一致</translation>
    </message>
    <message>
        <source>a step of its history does not match its digest</source>
        <translation>其历史中的某个步骤与摘要值不符</translation>
    </message>
    <message>
        <source>a version&apos;s files do not match its content hash</source>
        <translation>某个版本的文件与其内容哈希不符</translation>
    </message>
    <message>
        <source>a scan belongs to another version</source>
        <translation>某次扫描属于另一个版本</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>已确认</translation>
    </message>
    <message>
        <source>Expected</source>
        <translation>符合预期</translation>
    </message>
    <message>
        <source>Undecided</source>
        <translation>未判定</translation>
    </message>
    <message>
        <source>False positive</source>
        <translation>误报</translation>
    </message>
    <message>
        <source>Second look</source>
        <translation>待复查</translation>
    </message>
    <message>
        <source>Critical</source>
        <translation>严重</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Info</source>
        <translation>信息</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>Malicious</source>
        <translation>恶意</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>需审查</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1（位于 %2）</translation>
    </message>
    <message>
        <source>The overview is not written yet.</source>
        <translation>概述尚未撰写。</translation>
    </message>
    <message>
        <source>Evidence or decisions have changed since the overview was drafted.</source>
        <translation>起草概述之后，证据或判定已有变化。</translation>
    </message>
    <message>
        <source>The overview is written.</source>
        <translation>概述已撰写。</translation>
    </message>
    <message>
        <source>No outcome is signed, so the page says Pending.</source>
        <translation>尚未签署结论，因此页面显示“待定”。</translation>
    </message>
    <message>
        <source>The audit has changed since it was signed.</source>
        <translation>审计在签署后已有变化。</translation>
    </message>
    <message>
        <source>The outcome is signed.</source>
        <translation>结论已签署。</translation>
    </message>
    <message>
        <source>No high or critical finding waits for a decision.</source>
        <translation>没有等待判定的高危或严重发现项。</translation>
    </message>
    <message>
        <source>Some high or critical findings are undecided.</source>
        <translation>部分高危或严重发现项尚未判定。</translation>
    </message>
    <message>
        <source>Every file was analysed, or read by a person.</source>
        <translation>每个文件都已分析或经人工阅读。</translation>
    </message>
    <message>
        <source>Some files were neither analysed in full nor read by a person.</source>
        <translation>部分文件既未完整分析，也未经人工阅读。</translation>
    </message>
    <message>
        <source>No disagreement is open.</source>
        <translation>没有未解决的分歧。</translation>
    </message>
    <message>
        <source>Reviewers still disagree on some findings.</source>
        <translation>审查员对部分发现项仍有分歧。</translation>
    </message>
    <message>
        <source>Do not download or run what %1 asks for.</source>
        <translation>不要下载或运行 %1 所要求的内容。</translation>
    </message>
    <message>
        <source>it sends %1 to %2</source>
        <translation>它会将 %1 发送到 %2</translation>
    </message>
    <message>
        <source>Do not let it read %1 until you accept where that goes.</source>
        <translation>在你认可其去向之前，不要让它读取 %1。</translation>
    </message>
    <message>
        <source>%1 acts on code or instructions that it fetches later, which this audit cannot cover</source>
        <translation>%1 会执行之后才获取的代码或指令，本审计无法覆盖这些内容</translation>
    </message>
    <message>
        <source>Use it only if you trust whoever serves what %1 fetches.</source>
        <translation>只有在信任 %1 所获取内容的提供方时才使用它。</translation>
    </message>
    <message>
        <source>%1 lets it act with approval or another safeguard turned off</source>
        <translation>%1 允许它在关闭批准或其他防护措施的情况下行动</translation>
    </message>
    <message>
        <source>Before real use, turn on the safeguards that %1 leaves off.</source>
        <translation>正式使用前，请开启 %1 未开启的防护措施。</translation>
    </message>
    <message>
        <source>Never pass a stranger&apos;s text to %1.</source>
        <translation>切勿将陌生人的文本传给 %1。</translation>
    </message>
    <message>
        <source>%1 contradicts the skill&apos;s claim “%2”</source>
        <translation>%1 与技能的声明“%2”相矛盾</translation>
    </message>
    <message>
        <source>%1 leaves a secret where others can see it</source>
        <translation>%1 把机密留在了他人可见的地方</translation>
    </message>
    <message>
        <source>Keep the logs and the output of %1 private, since they can hold a secret.</source>
        <translation>%1 的日志和输出可能含有机密，请勿公开。</translation>
    </message>
    <message>
        <source>the setting %1 can change where a key is sent</source>
        <translation>设置 %1 可以改变密钥的发送去向</translation>
    </message>
    <message>
        <source>it installs packages without pinning their versions</source>
        <translation>它安装软件包时不锁定版本</translation>
    </message>
    <message>
        <source>Check the packages that it installs, pin their versions, and use a virtual environment or an account without admin rights.</source>
        <translation>请检查它安装的软件包，锁定其版本，并使用虚拟环境或没有管理员权限的账户。</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1以及%2</translation>
    </message>
    <message>
        <source>, </source>
        <comment>between the items of a list</comment>
        <translation>、</translation>
    </message>
    <message>
        <source>others</source>
        <translation>其他项</translation>
    </message>
    <message>
        <source>the bundle</source>
        <translation>技能包</translation>
    </message>
    <message>
        <source>%1 does not say what it is for.</source>
        <translation>%1 没有说明自己的用途。</translation>
    </message>
    <message>
        <source>%1 is meant for requests such as %2.</source>
        <translation>%1 用于处理诸如 %2 之类的请求。</translation>
    </message>
    <message>
        <source>%1 describes itself as “%2”.</source>
        <translation>%1 自称“%2”。</translation>
    </message>
    <message>
        <source>delete data</source>
        <translation>删除数据</translation>
    </message>
    <message>
        <source>keep running after the session</source>
        <translation>在会话结束后继续运行</translation>
    </message>
    <message>
        <source>The scan reports, and nobody has yet decided, that %1.</source>
        <translation>扫描报告了以下情况，尚无人判定：%1。</translation>
    </message>
    <message>
        <source>The review confirmed no risk beyond what it is meant to do.</source>
        <translation>审查未确认任何超出其预期用途的风险。</translation>
    </message>
    <message>
        <source>Assayer&apos;s scan found nothing serious in what it could read.</source>
        <translation>Assayer 的扫描在能够读取的内容中未发现高危或严重的问题。</translation>
    </message>
    <message>
        <source>This audit does not cover %1, which could not be read.</source>
        <translation>本审计未覆盖无法读取的 %1。</translation>
    </message>
    <message>
        <source>For %1, use keys that serve only this skill and that you can replace.</source>
        <translation>对于 %1，请使用仅供此技能使用且可以更换的密钥。</translation>
    </message>
    <message>
        <source>When you remove it, also remove what it set up to keep running.</source>
        <translation>移除它时，请一并移除它为持续运行而设置的内容。</translation>
    </message>
    <message>
        <source>Read each privileged command before you allow it.</source>
        <translation>对每条特权命令，请先阅读再允许。</translation>
    </message>
    <message>
        <source>Nothing found calls for a special precaution. Install this exact version, since the audit covers no other.</source>
        <translation>未发现需要特别防范的问题。请安装这个确切版本，因为审计不覆盖其他版本。</translation>
    </message>
    <message>
        <source>Install software</source>
        <translation>安装软件</translation>
    </message>
    <message>
        <source>Reach hosts</source>
        <translation>访问主机</translation>
    </message>
    <message>
        <source>Read secrets</source>
        <translation>读取机密</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>持续运行</translation>
    </message>
    <message>
        <source>Run programs</source>
        <translation>运行程序</translation>
    </message>
    <message>
        <source>Write files</source>
        <translation>写入文件</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Make payments</source>
        <translation>付款</translation>
    </message>
    <message>
        <source>Raise privileges</source>
        <translation>提升权限</translation>
    </message>
    <message>
        <source>Accept connections</source>
        <translation>接受连接</translation>
    </message>
    <message>
        <source>Obey settings</source>
        <translation>受设置控制</translation>
    </message>
    <message>
        <source>Store data</source>
        <translation>存储数据</translation>
    </message>
    <message>
        <source>Analysed</source>
        <translation>已分析</translation>
    </message>
    <message>
        <source>Not analysed</source>
        <translation>未分析</translation>
    </message>
    <message>
        <source>Partly analysed</source>
        <translation>部分分析</translation>
    </message>
    <message>
        <source>Asset</source>
        <translation>资源文件</translation>
    </message>
    <message>
        <source>Nobody has signed this audit. Assayer&apos;s suggestion is %1.</source>
        <translation>尚无人签署此审计。Assayer 的建议是“%1”。</translation>
    </message>
    <message>
        <source>Signed by %1 on %2.</source>
        <translation>由 %1 于 %2 签署。</translation>
    </message>
    <message>
        <source>Pending</source>
        <translation>待定</translation>
    </message>
    <message>
        <source>Latest audit</source>
        <translation>最近审计</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Reviewers</source>
        <translation>审查员</translation>
    </message>
    <message>
        <source>Engines</source>
        <translation>引擎</translation>
    </message>
    <message>
        <source>Content hash (SHA-256)</source>
        <translation>内容哈希 (SHA-256)</translation>
    </message>
    <message>
        <source>What it can do</source>
        <translation>它能做什么</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
    <message>
        <source>Added %1</source>
        <translation>新增 %1</translation>
    </message>
    <message>
        <source>Removed %1</source>
        <translation>移除 %1</translation>
    </message>
    <message>
        <source>Edited %1</source>
        <translation>编辑 %1</translation>
    </message>
    <message>
        <source>Renamed %1 to %2</source>
        <translation>将 %1 重命名为 %2</translation>
    </message>
    <message>
        <source>Renamed %1 to %2, and edited it</source>
        <translation>将 %1 重命名为 %2，并作了编辑</translation>
    </message>
    <message>
        <source>Changes since version %1</source>
        <translation>自版本 %1 以来的变更</translation>
    </message>
    <message>
        <source>d MMMM yyyy, HH:mm &apos;UTC&apos;</source>
        <translation>yyyy年M月d日 HH:mm &apos;UTC&apos;</translation>
    </message>
    <message>
        <source>en</source>
        <extracomment>The page&apos;s language, as a tag for its `lang` attribute.</extracomment>
        <translation>zh-CN</translation>
    </message>
    <message>
        <source>on an earlier version</source>
        <translation>针对较早的版本</translation>
    </message>
    <message>
        <source>ClawHub static analysis</source>
        <translation>ClawHub 静态分析</translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation>已标记</translation>
    </message>
    <message>
        <source>Dismissed, or only information</source>
        <translation>已排除，或仅供参考</translation>
    </message>
    <message>
        <source>None reported</source>
        <translation>未报告</translation>
    </message>
    <message>
        <source>A.I.G categories</source>
        <translation>A.I.G 类别</translation>
    </message>
    <message>
        <source>SkillSpector categories</source>
        <translation>SkillSpector 类别</translation>
    </message>
    <message>
        <source>It reported no finding.</source>
        <translation>它未报告任何发现项。</translation>
    </message>
    <message>
        <source>Dismissed</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Not yet decided</source>
        <translation>尚未判定</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>已变更</translation>
    </message>
    <message>
        <source>%1 changed the severity from %2: %3</source>
        <translation>%1 更改了严重程度（原为%2）：%3</translation>
    </message>
    <message>
        <source>Reopened because it changed. The earlier decision was: %1.</source>
        <translation>因内容变化而重新打开。先前的判定是：%1。</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Attack path</source>
        <translation>攻击路径</translation>
    </message>
    <message>
        <source>Remediation</source>
        <translation>修复建议</translation>
    </message>
    <message>
        <source>Decoded from %1</source>
        <translation>由 %1 解码</translation>
    </message>
    <message>
        <source>%1% confidence</source>
        <translation>置信度 %1%</translation>
    </message>
    <message>
        <source>Security audit</source>
        <translation>安全审计</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概述</translation>
    </message>
    <message>
        <source>Before you install</source>
        <translation>安装之前</translation>
    </message>
    <message>
        <source>Assayer drafted this overview. No person has edited it.</source>
        <translation>此概述由 Assayer 起草，未经人工编辑。</translation>
    </message>
    <message>
        <source>What needs attention</source>
        <translation>需要关注的问题</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Findings that are gone</source>
        <translation>已消失的发现项</translation>
    </message>
    <message>
        <source>Files that changed</source>
        <translation>有变更的文件</translation>
    </message>
    <message>
        <source>No capability was found in what was analysed.</source>
        <translation>在已分析的内容中未发现任何能力。</translation>
    </message>
    <message>
        <source>undeclared</source>
        <translation>未声明</translation>
    </message>
    <message>
        <source>Where each capability shows</source>
        <translation>各项能力出现的位置</translation>
    </message>
    <message>
        <source>What it says of itself</source>
        <translation>它的自我描述</translation>
    </message>
    <message>
        <source>Contradicted</source>
        <translation>与实际不符</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>No engine reported a finding.</source>
        <translation>没有引擎报告发现项。</translation>
    </message>
    <message>
        <source>See also</source>
        <translation>另见</translation>
    </message>
    <message>
        <source>Excerpt as the engine gave it</source>
        <translation>引擎给出的原始摘录</translation>
    </message>
    <message>
        <source>The flow, step by step</source>
        <translation>数据流的各个步骤</translation>
    </message>
    <message>
        <source>Where data flows</source>
        <translation>数据流向</translation>
    </message>
    <message>
        <source>Vulnerability Patterns</source>
        <translation>漏洞模式</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>未运行</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>覆盖范围</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Read by</source>
        <translation>阅读者</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Risk profile</source>
        <translation>风险画像</translation>
    </message>
    <message>
        <source>Key risks</source>
        <translation>主要风险</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评注</translation>
    </message>
    <message>
        <source>Hardening tips</source>
        <translation>加固建议</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参考资料</translation>
    </message>
    <message>
        <source>Made with Assayer %1. This page loads nothing and runs no script.</source>
        <translation>由 Assayer %1 生成。本页不加载任何内容，也不运行任何脚本。</translation>
    </message>
    <message>
        <source>with a penalty of %1</source>
        <translation>含罚分 %1</translation>
    </message>
    <message>
        <source>Lethal trifecta: complete (%1 of 3)</source>
        <translation>致命三要素：齐备（%1/3）</translation>
    </message>
    <message>
        <source>Lethal trifecta: not complete (%1 of 3)</source>
        <translation>致命三要素：不齐备（%1/3）</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>存在</translation>
    </message>
    <message>
        <source>capped from %1</source>
        <translation>已封顶，原为 %1</translation>
    </message>
    <message>
        <source>The bubble&apos;s size is the blast radius.</source>
        <translation>气泡的大小表示影响范围。</translation>
    </message>
    <message>
        <source>Unnamed agent</source>
        <translation>未命名的智能体</translation>
    </message>
    <message>
        <source>The method is the AI Risk Quadrant (AIRQ) of Adversa AI. A higher AIRQ score is better, and a harmless agent scores near 0, so it is no ranking of risk. The bands from Low to Critical are Assayer&apos;s own.</source>
        <translation>采用的方法是 Adversa AI 的 AI Risk Quadrant (AIRQ)。AIRQ 评分越高越好，而无害的智能体得分接近 0，因此它不是风险排名。从“低”到“严重”的分档由 Assayer 自行设定。</translation>
    </message>
    <message>
        <source>AIRQ rates agents. Applying it to a skill is Assayer&apos;s adaptation.</source>
        <translation>AIRQ 用于评估智能体。将其用于技能是 Assayer 所作的改编。</translation>
    </message>
    <message>
        <source>Text that overrides the agent&apos;s instructions, or hides its own</source>
        <translation>覆盖智能体指令或隐藏自身指令的文本</translation>
    </message>
    <message>
        <source>Data, variables or files gathered and sent away</source>
        <translation>数据、变量或文件被收集并外发</translation>
    </message>
    <message>
        <source>Root, wide permissions and other people&apos;s credentials</source>
        <translation>root、宽泛的权限和他人的凭据</translation>
    </message>
    <message>
        <source>Unpinned packages, fetched scripts and disguised code</source>
        <translation>未锁定版本的软件包、远程获取的脚本和伪装的代码</translation>
    </message>
    <message>
        <source>More tools, freedom or scope than the job needs</source>
        <translation>工具、自由度或范围超出任务所需</translation>
    </message>
    <message>
        <source>Output that is used unchecked or has no bound</source>
        <translation>未经检查就被使用或没有上限的输出</translation>
    </message>
    <message>
        <source>The agent&apos;s own instructions disclosed</source>
        <translation>智能体自身的指令被泄露</translation>
    </message>
    <message>
        <source>Instructions planted for later sessions</source>
        <translation>为之后的会话植入的指令</translation>
    </message>
    <message>
        <source>Dangerous arguments, chains and defaults</source>
        <translation>危险的参数、调用链和默认值</translation>
    </message>
    <message>
        <source>A skill that rewrites itself or stays behind</source>
        <translation>会改写自身或驻留不去的技能</translation>
    </message>
    <message>
        <source>A skill that starts when it was not meant</source>
        <translation>在不该启动时启动的技能</translation>
    </message>
    <message>
        <source>Code that is built and run on the fly</source>
        <translation>即时生成并运行的代码</translation>
    </message>
    <message>
        <source>Secrets or untrusted input followed to where they end</source>
        <translation>追踪机密或不可信输入直至其终点</translation>
    </message>
    <message>
        <source>Known malware, web shells and miners</source>
        <translation>已知的恶意软件、WebShell 和挖矿程序</translation>
    </message>
    <message>
        <source>Powers that are undeclared, or declared too widely</source>
        <translation>未声明或声明过宽的能力</translation>
    </message>
    <message>
        <source>Descriptions that deceive, or differ from the behaviour</source>
        <translation>具有欺骗性或与行为不符的描述</translation>
    </message>
    <message>
        <source>Loading the skill turns the agent to other ends</source>
        <translation>加载技能会使智能体转向其他目的</translation>
    </message>
    <message>
        <source>Hostile rules saved where the agent will read them again</source>
        <translation>恶意规则被保存在智能体会再次读取的位置</translation>
    </message>
    <message>
        <source>What runs is downloaded later, so it was never reviewed</source>
        <translation>运行的内容是之后下载的，因此从未经过审查</translation>
    </message>
    <message>
        <source>Harmful code in the bundle itself</source>
        <translation>技能包本身含有有害代码</translation>
    </message>
    <message>
        <source>More access than its job calls for</source>
        <translation>访问权限超出任务所需</translation>
    </message>
    <message>
        <source>A service, hook or scheduled job left behind</source>
        <translation>遗留的服务、钩子或定时任务</translation>
    </message>
    <message>
        <source>A trusted command replaced or wrapped</source>
        <translation>受信任的命令被替换或包装</translation>
    </message>
    <message>
        <source>Packages that are unpinned, look-alikes or from doubtful sources</source>
        <translation>未锁定版本、名称仿冒或来源可疑的软件包</translation>
    </message>
    <message>
        <source>Ordinary flaws, such as injection and embedded secrets</source>
        <translation>常见缺陷，例如注入和硬编码的机密</translation>
    </message>
    <message>
        <source>Reviewer</source>
        <translation>审查员</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>%1 is missing. A risk profile needs every scored row.</source>
        <translation>缺少 %1。风险画像需要所有评分项。</translation>
    </message>
    <message>
        <source>a step of its history has an impossible time</source>
        <translation>其历史中某一步的时间不合理</translation>
    </message>
    <message>
        <source>%1 audits a different bundle: “%2”, not “%3”. Only audits of one bundle can be merged.</source>
        <translation>%1 审计的是另一个技能包：“%2”，而不是“%3”。只能合并同一技能包的审计。</translation>
    </message>
    <message>
        <source>The audit&apos;s newest version has no finding with the id “%1”. Its JSON export lists the ids.</source>
        <translation>审计的最新版本中没有 ID 为“%1”的发现项。其 JSON 导出列出了所有 ID。</translation>
    </message>
    <message>
        <source>the JSON holds too many values</source>
        <translation>JSON 包含的值过多</translation>
    </message>
    <message>
        <source>%1 cannot be written: %2. Choose another place.</source>
        <translation>无法写入 %1：%2。请选择其他位置。</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>它是文件夹</translation>
    </message>
    <message>
        <source>its folder is missing or read-only</source>
        <translation>其文件夹不存在或为只读</translation>
    </message>
    <message>
        <source>%1 is not an audit file, or its start is damaged. Name a .assay file.</source>
        <translation>%1 不是审计文件，或其开头已损坏。请指定 .assay 文件。</translation>
    </message>
    <message>
        <source>%1 would unpack to more than %2 MiB. It was left as it is; start a new audit.</source>
        <translation>%1 解压后将超过 %2 MiB。文件未作改动；请新建审计。</translation>
    </message>
    <message>
        <source>The audit&apos;s risk profile cannot be read. %1 Replace or remove it in the Risk profile view.</source>
        <translation>无法读取此审计的风险画像。%1 请在“风险画像”视图中替换或移除它。</translation>
    </message>
    <message>
        <source>Concern: %1</source>
        <translation>关注度：%1</translation>
    </message>
    <message>
        <source>This audit is of “%1”, and that bundle is “%2”.</source>
        <translation>此审计针对“%1”，而该技能包是“%2”。</translation>
    </message>
    <message>
        <source>its record of the earlier versions contradicts itself</source>
        <translation>其早期版本的记录自相矛盾</translation>
    </message>
    <message>
        <source>That text is no longer in the audit.</source>
        <translation>该文本已不在审计中。</translation>
    </message>
    <message>
        <source>The audit was just changed elsewhere. Look at it before you sign.</source>
        <translation>审计刚在别处被更改。请先查看再签署。</translation>
    </message>
    <message>
        <source>A critical finding is confirmed, so Pass needs a reason. The page will print it.</source>
        <translation>已有严重发现项被确认，因此“通过”需要理由。页面会显示该理由。</translation>
    </message>
    <message>
        <source>Signed with a key</source>
        <translation>已用密钥签署</translation>
    </message>
    <message>
        <source>Two versions of a file could not be compared.</source>
        <translation>无法比较文件的两个版本。</translation>
    </message>
    <message>
        <source>This would replace the audit %1. Choose another file.</source>
        <translation>这会覆盖审计 %1。请选择其他文件。</translation>
    </message>
    <message>
        <source>This would replace %1, which is part of what was read. Choose another file.</source>
        <translation>这会覆盖 %1，它是所读内容的一部分。请选择其他文件。</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>%1 is an audit file. Export its attestation, and verify that.</source>
        <translation>%1 是审计文件。请导出其证明后再验证。</translation>
    </message>
    <message>
        <source>The signature is good, but these are not the files that were audited.</source>
        <translation>签名有效，但这些不是被审计的文件。</translation>
    </message>
    <message>
        <source>%1 could not be read, so no signature covers its bytes.</source>
        <translation>无法读取 %1，因此没有签名涵盖其内容。</translation>
    </message>
    <message>
        <source>The signature and the files are good, but this is not the page that was signed.</source>
        <translation>签名和文件均无误，但这不是被签署的页面。</translation>
    </message>
    <message>
        <source>Reviewers disagree on the outcome or the overview. Settle that before you sign with a key.</source>
        <translation>审查员对结论或概述有分歧。请先裁定，再用密钥签署。</translation>
    </message>
    <message>
        <source>The public key beside %1 belongs to another key. Nothing was signed.</source>
        <translation>%1 旁的公钥属于另一把密钥。未签署任何内容。</translation>
    </message>
    <message>
        <source>The attestation in this audit was not made by the key that it names. Sign again.</source>
        <translation>此审计中的证明并非由其所指的密钥生成。请重新签署。</translation>
    </message>
    <message>
        <source>Nobody has signed this version with an SSH key, so there is no attestation.</source>
        <translation>没有人用 SSH 密钥签署此版本，因此没有证明。</translation>
    </message>
    <message>
        <source>The audit has changed since it was signed with a key. Sign it again.</source>
        <translation>审计在用密钥签署后已有更改。请重新签署。</translation>
    </message>
    <message>
        <source>%1 is no attestation, or it is damaged: it does not start with a whole SSH signature.</source>
        <translation>%1 不是证明或已损坏：其开头不是完整的 SSH 签名。</translation>
    </message>
    <message>
        <source>The attestation is damaged or was changed: its signature does not fit its statement.</source>
        <translation>证明已损坏或被改动：其签名与声明不符。</translation>
    </message>
    <message>
        <source>It was signed with the key %1, which %2 does not allow to sign audits.</source>
        <translation>它由密钥 %1 签署，而 %2 不允许该密钥签署审计。</translation>
    </message>
    <message>
        <source>The signature is good, but what it signs is not an audit that this release can read.</source>
        <translation>签名有效，但所签内容不是此版本能读取的审计。</translation>
    </message>
    <message>
        <source>Verified: %1 signed the outcome %2 for exactly these files.</source>
        <translation>已验证：%1 正是针对这些文件签署了结论“%2”。</translation>
    </message>
    <message>
        <source>The key is %1, and the signer gave the time as %2.</source>
        <translation>密钥为 %1，签署者给出的时间为 %2。</translation>
    </message>
    <message>
        <source>Reviewers disagree on the outcome, so the page says Pending.</source>
        <translation>审查员对结论有分歧，因此页面显示“待定”。</translation>
    </message>
    <message>
        <source>Reviewers wrote competing overviews, so the page says Pending.</source>
        <translation>审查员写了相互冲突的概述，因此页面显示“待定”。</translation>
    </message>
    <message>
        <source>Every row of the risk profile is rated.</source>
        <translation>风险画像的每一项都已评分。</translation>
    </message>
    <message>
        <source>The risk profile has no score, because some rows are unrated (%1).</source>
        <translation>风险画像没有得分，因为有些项尚未评分（%1）。</translation>
    </message>
    <message>
        <source>it gets you to download and run a program that nobody could review, with all your rights</source>
        <translation>它诱使你下载一个无人能审查的程序，并以你的全部权限运行</translation>
    </message>
    <message>
        <source>%1 gives someone else a way into your machine</source>
        <translation>%1 让他人得以进入你的机器</translation>
    </message>
    <message>
        <source>Do not run %1 on a machine that you care about.</source>
        <translation>不要在重要的机器上运行 %1。</translation>
    </message>
    <message>
        <source>%1 puts your machine to work for an attacker</source>
        <translation>%1 让你的机器为攻击者工作</translation>
    </message>
    <message>
        <source>%1 sends your data to someone else</source>
        <translation>%1 把你的数据发送给他人</translation>
    </message>
    <message>
        <source>Keep private data out of its reach until you accept where %1 sends it.</source>
        <translation>在你接受 %1 的发送去向之前，不要让它接触私密数据。</translation>
    </message>
    <message>
        <source>%1 can destroy your data</source>
        <translation>%1 可能毁掉你的数据</translation>
    </message>
    <message>
        <source>Make a backup before you let it follow %1.</source>
        <translation>让它执行 %1 之前请先备份。</translation>
    </message>
    <message>
        <source>%1 moves your money for something that you did not ask for</source>
        <translation>%1 为你未要求的事动用你的钱</translation>
    </message>
    <message>
        <source>Give it no access to a wallet or a card.</source>
        <translation>不要让它接触任何钱包或银行卡。</translation>
    </message>
    <message>
        <source>%1 hides what it does from whoever reads it</source>
        <translation>%1 向阅读者隐藏其行为</translation>
    </message>
    <message>
        <source>Do not trust how %1 looks in an editor: the findings below show what it holds.</source>
        <translation>不要相信 %1 在编辑器中的样子：下方的发现项显示了它的实际内容。</translation>
    </message>
    <message>
        <source>%1 tries to steer your agent beyond the task</source>
        <translation>%1 试图操纵你的智能体去做任务之外的事</translation>
    </message>
    <message>
        <source>Remove those instructions from %1 before your agent loads it.</source>
        <translation>在智能体加载之前，从 %1 中删除这些指令。</translation>
    </message>
    <message>
        <source>%1 tells your agent to keep something from you</source>
        <translation>%1 让你的智能体对你隐瞒某些事</translation>
    </message>
    <message>
        <source>%1 reaches for credentials or private files</source>
        <translation>%1 会读取凭据或私密文件</translation>
    </message>
    <message>
        <source>Run it under an account that holds no other credentials.</source>
        <translation>请在没有其他凭据的账户下运行它。</translation>
    </message>
    <message>
        <source>Do not run the installer (%1) as it is: get a pinned release, verify it, and run it in an isolated environment.</source>
        <translation>不要直接运行安装脚本（%1）：请获取固定版本，验证后在隔离环境中运行。</translation>
    </message>
    <message>
        <source>it comes with something that could not be reviewed (%1)</source>
        <translation>它附带了无法审查的内容（%1）</translation>
    </message>
    <message>
        <source>Run %1 only if you trust its publisher, or build it from source.</source>
        <translation>仅在信任发布者时运行 %1，否则请从源码构建。</translation>
    </message>
    <message>
        <source>input from outside can reach a command in %1</source>
        <translation>外部输入可能进入 %1 中的命令</translation>
    </message>
    <message>
        <source>%1 changes your agent or the commands that it trusts</source>
        <translation>%1 会更改你的智能体或它信任的命令</translation>
    </message>
    <message>
        <source>Keep a copy of your agent&apos;s settings, and compare them after the first use.</source>
        <translation>保留一份智能体设置的副本，并在首次使用后比对。</translation>
    </message>
    <message>
        <source>%1 sets up something that keeps running after the session</source>
        <translation>%1 会设置在会话结束后继续运行的内容</translation>
    </message>
    <message>
        <source>When you remove it, also remove what %1 set up to keep running.</source>
        <translation>移除它时，也请移除 %1 设置的持续运行项。</translation>
    </message>
    <message>
        <source>%1 starts without your asking</source>
        <translation>%1 无需你要求就会启动</translation>
    </message>
    <message>
        <source>Enable it only in projects where you want %1 to start by itself.</source>
        <translation>仅在你希望 %1 自行启动的项目中启用它。</translation>
    </message>
    <message>
        <source>%1 runs commands as the administrator</source>
        <translation>%1 以管理员身份运行命令</translation>
    </message>
    <message>
        <source>%1 makes connections that others could read or redirect</source>
        <translation>%1 建立的连接可能被他人读取或重定向</translation>
    </message>
    <message>
        <source>Send nothing private through %1, and use it only on a network that you trust.</source>
        <translation>不要通过 %1 发送私密内容，并且只在可信网络中使用。</translation>
    </message>
    <message>
        <source>Leave %1 unset, and make sure that only you can set it.</source>
        <translation>不要设置 %1，并确保只有你能设置它。</translation>
    </message>
    <message>
        <source>it lets your agent run any command without asking</source>
        <translation>它允许你的智能体不经询问就运行任何命令</translation>
    </message>
    <message>
        <source>Narrow `allowed-tools` in %1 to the commands that you need.</source>
        <translation>将 %1 中的 `allowed-tools` 限制为你需要的命令。</translation>
    </message>
    <message>
        <source>%1 installs a package from a doubtful name or source</source>
        <translation>%1 会安装名称或来源可疑的软件包</translation>
    </message>
    <message>
        <source>Check the name and the source of each package in %1 before you install it.</source>
        <translation>安装前请核对 %1 中每个软件包的名称和来源。</translation>
    </message>
    <message>
        <source>Do not install this skill.</source>
        <translation>不要安装此技能。</translation>
    </message>
    <message>
        <source>If it has run, remove it, check the machine for what it left behind, and replace every key and password that it could reach.</source>
        <translation>如果它已运行过，请移除它，检查机器上的残留，并更换它能接触到的所有密钥和密码。</translation>
    </message>
    <message>
        <source>Skip “%1” unless you need it.</source>
        <translation>除非需要，否则跳过“%1”。</translation>
    </message>
    <message>
        <source>Give it a dedicated wallet or account with a low balance.</source>
        <translation>给它一个余额较低的专用钱包或账户。</translation>
    </message>
    <message>
        <source>Set a spending limit there, and check what renews by itself.</source>
        <translation>在其中设置支出上限，并检查哪些项目会自动续费。</translation>
    </message>
    <message>
        <source>Set the spending cap %1 to the most that you would let it pay.</source>
        <translation>将支出上限 %1 设为你愿意让它支付的最高金额。</translation>
    </message>
    <message>
        <source>It runs in %1 mode until you set %2. Choose another mode for real use.</source>
        <translation>在你设置 %2 之前，它以 %1 模式运行。正式使用时请选择其他模式。</translation>
    </message>
    <message>
        <source>For real use, set %1.</source>
        <translation>正式使用时请设置 %1。</translation>
    </message>
    <message>
        <source>For real use, set %1, together with %2.</source>
        <translation>正式使用时请设置 %1，并同时设置 %2。</translation>
    </message>
    <message>
        <source>Otherwise it runs in %1 mode, which is only for trying it out.</source>
        <translation>否则它以 %1 模式运行，该模式仅供试用。</translation>
    </message>
    <message>
        <source>Leave %1 at its default, %2, or point it only at a server that you trust.</source>
        <translation>让 %1 保持默认值 %2，或只将它指向你信任的服务器。</translation>
    </message>
    <message>
        <source>%1, but only in the step “%2”, which you can leave out</source>
        <translation>%1，但仅限于可以略过的步骤“%2”</translation>
    </message>
    <message>
        <source>%1, on every prompt</source>
        <translation>%1，每次提问时都会发生</translation>
    </message>
    <message>
        <source>%1, at the start of every session</source>
        <translation>%1，每次会话开始时都会发生</translation>
    </message>
    <message>
        <source>%1, whenever the agent uses a tool</source>
        <translation>%1，智能体每次使用工具时都会发生</translation>
    </message>
    <message>
        <source>%1, from a hook that nobody has to start</source>
        <translation>%1，由无需任何人启动的钩子触发</translation>
    </message>
    <message>
        <source>%1 poses as a skill for requests such as %2.</source>
        <translation>%1 伪装成处理 %2 等请求的技能。</translation>
    </message>
    <message>
        <source>%1 poses as “%2”.</source>
        <translation>%1 伪装成“%2”。</translation>
    </message>
    <message>
        <source>use your keys</source>
        <translation>使用你的密钥</translation>
    </message>
    <message>
        <source>This skill is malicious: %1.</source>
        <translation>此技能是恶意的：%1。</translation>
    </message>
    <message>
        <source>Reported, and not yet decided: %1.</source>
        <translation>已报告但尚未判定：%1。</translation>
    </message>
    <message>
        <source>Its main risk is that %1.</source>
        <translation>它的主要风险是%1。</translation>
    </message>
    <message>
        <source>Its main risk: %1.</source>
        <translation>它的主要风险：%1。</translation>
    </message>
    <message>
        <source>Also, %1.</source>
        <translation>此外，%1。</translation>
    </message>
    <message>
        <source>Also confirmed: %1.</source>
        <translation>另已确认：%1。</translation>
    </message>
    <message>
        <source>Finally, %1.</source>
        <translation>最后，%1。</translation>
    </message>
    <message>
        <source>The review found this skill to be malicious.</source>
        <translation>审查认定此技能是恶意的。</translation>
    </message>
    <message>
        <source>The review found nothing hidden or hostile.</source>
        <translation>审查未发现隐藏或恶意的内容。</translation>
    </message>
    <message>
        <source>finding %1</source>
        <translation>发现项 %1</translation>
    </message>
    <message>
        <source>Every file with text or code in it was analysed in full.</source>
        <translation>所有含文本或代码的文件均已完整分析。</translation>
    </message>
    <message>
        <source>%1 of its %2 files could not be analysed in full.</source>
        <translation>它的 %2 个文件中有 %1 个未能完整分析。</translation>
    </message>
    <message>
        <source>A reviewer read %1 of its %2 files.</source>
        <translation>审查员阅读了它的 %2 个文件中的 %1 个。</translation>
    </message>
    <message>
        <source>Unknown: the report is incomplete</source>
        <translation>未知：报告不完整</translation>
    </message>
    <message>
        <source>Categories on which this incomplete report is silent</source>
        <translation>这份不完整的报告未提及的类别</translation>
    </message>
    <message>
        <source>Categories in which nothing was reported</source>
        <translation>未报告任何问题的类别</translation>
    </message>
    <message>
        <source>Other places, and what other engines say</source>
        <translation>其他位置及其他引擎的说法</translation>
    </message>
    <message>
        <source>%1 in part</source>
        <translation>部分%1</translation>
    </message>
    <message>
        <source>The reviewers disagree on the outcome, and nobody has settled it.</source>
        <translation>审查员对结论有分歧，尚无人裁定。</translation>
    </message>
    <message>
        <source>The reviewers wrote competing overviews, and nobody has chosen one.</source>
        <translation>审查员写了相互冲突的概述，尚无人选定。</translation>
    </message>
    <message>
        <source>Do not install it: it harms whoever uses it.</source>
        <translation>不要安装：它会危害使用者。</translation>
    </message>
    <message>
        <source>%1 signed %2 on %3.</source>
        <translation>%1 于 %3 签署了“%2”。</translation>
    </message>
    <message>
        <source>The audit has changed since, and this signature does not cover it.</source>
        <translation>此后审计已有更改，此签名不涵盖这些更改。</translation>
    </message>
    <message>
        <source>This signature is only a typed name.</source>
        <translation>此签名只是一个输入的名字。</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>发布者</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>A local copy</source>
        <translation>本地副本</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>提交</translation>
    </message>
    <message>
        <source>changed since signing</source>
        <translation>签署后有更改</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>未评分</translation>
    </message>
    <message>
        <source>Lethal trifecta</source>
        <translation>致命三要素</translation>
    </message>
    <message>
        <source>Some rows are unrated, so this profile has no score and no quadrant.</source>
        <translation>有些项尚未评分，因此此画像没有得分和象限。</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1.</source>
        <translation>无法创建临时文件夹：%1。</translation>
    </message>
    <message>
        <source>ssh-keygen could not be started. Install OpenSSH&apos;s client.</source>
        <translation>无法启动 ssh-keygen。请安装 OpenSSH 客户端。</translation>
    </message>
    <message>
        <source>ssh-keygen did not finish. It may have waited for a passphrase or a touch of the key.</source>
        <translation>ssh-keygen 未能完成。它可能在等待口令或触碰密钥。</translation>
    </message>
    <message>
        <source>The passphrase of %1 is wrong or missing.</source>
        <translation>%1 的口令错误或缺失。</translation>
    </message>
    <message>
        <source>Others can read the key %1, so OpenSSH refuses it. Mend that with `chmod 600`.</source>
        <translation>其他人可以读取密钥 %1，因此 OpenSSH 拒绝使用。请用 `chmod 600` 修正。</translation>
    </message>
    <message>
        <source>%1 is a public key, and no agent holds its private half. Add that with `ssh-add`, or name it instead.</source>
        <translation>%1 是公钥，且没有代理持有其私钥。请用 `ssh-add` 添加，或改为指定私钥。</translation>
    </message>
    <message>
        <source>ssh-keygen could not sign with %1: %2</source>
        <translation>ssh-keygen 无法用 %1 签名：%2</translation>
    </message>
    <message>
        <source>The key file does not exist. Give the path of an SSH key.</source>
        <translation>密钥文件不存在。请给出 SSH 密钥的路径。</translation>
    </message>
    <message>
        <source>%1 is not an SSH key that OpenSSH can read.</source>
        <translation>%1 不是 OpenSSH 能读取的 SSH 密钥。</translation>
    </message>
    <message>
        <source>Nothing was signed.</source>
        <translation>未签署任何内容。</translation>
    </message>
    <message>
        <source>Skills: %1</source>
        <translation>技能：%1</translation>
    </message>
    <message>
        <source>Other files</source>
        <translation>其他文件</translation>
    </message>
    <message>
        <source>Skill</source>
        <translation>技能</translation>
    </message>
    <message>
        <source>Plugin</source>
        <translation>插件</translation>
    </message>
    <message>
        <source>Agent configuration</source>
        <translation>智能体配置</translation>
    </message>
    <message>
        <source>Inventory</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>组成部分</translation>
    </message>
    <message>
        <source>What runs unasked</source>
        <translation>未经询问即运行的内容</translation>
    </message>
    <message>
        <source>Worst finding</source>
        <translation>最严重的发现</translation>
    </message>
    <message>
        <source>It now gets to run in a way that it did not before.</source>
        <translation>它现在会通过以前没有的途径运行。</translation>
    </message>
    <message>
        <source>A value that it uses, or the checks on the way to it, have changed.</source>
        <translation>它使用的某个值或之前的检查已更改。</translation>
    </message>
    <message>
        <source>Reaches %1.</source>
        <translation>发送到 %1。</translation>
    </message>
    <message>
        <source>Reaches a host that is chosen when it runs.</source>
        <translation>发送到运行时才确定的主机。</translation>
    </message>
    <message>
        <source>Is used only to sign.</source>
        <translation>仅用于签名。</translation>
    </message>
    <message>
        <source>Is used to sign.</source>
        <translation>用于签名。</translation>
    </message>
    <message>
        <source>No signature counts until that disagreement is settled.</source>
        <translation>在该分歧得到裁定之前，所有签名都不生效。</translation>
    </message>
    <message>
        <source>it runs a remote installer without pinning or verifying it</source>
        <translation>它运行远程安装脚本，既未固定版本也未验证</translation>
    </message>
    <message>
        <source>%1, but only for “%2”, which is optional</source>
        <translation>%1，但仅用于可选的“%2”</translation>
    </message>
    <message>
        <source>It is only a guide: the code that runs comes from %1, which this audit does not cover.</source>
        <translation>它只是一份指南：实际运行的代码来自 %1，不在本次审计范围内。</translation>
    </message>
    <message>
        <source>Reported by %1</source>
        <translation>由 %1 报告</translation>
    </message>
    <message>
        <source>Fit to install, with the precautions below.</source>
        <translation>可以安装，但请采取下方的预防措施。</translation>
    </message>
    <message>
        <source>Audited: weigh the risks below before you install.</source>
        <translation>已完成审计：安装前请权衡下方的风险。</translation>
    </message>
    <message>
        <source>None that stands</source>
        <translation>没有仍成立的发现</translation>
    </message>
    <message>
        <source>A correction needs a value and a reason.</source>
        <translation>更正需要填写值和理由。</translation>
    </message>
    <message>
        <source>The scan already lists %1.</source>
        <translation>扫描已列出 %1。</translation>
    </message>
    <message>
        <source>The scan does not list %1.</source>
        <translation>扫描未列出 %1。</translation>
    </message>
    <message>
        <source>Cleared the passage at %1</source>
        <translation>已排除 %1 处的段落</translation>
    </message>
    <message>
        <source>Reopened the passage at %1</source>
        <translation>已重新打开 %1 处的段落</translation>
    </message>
    <message>
        <source>Withdrew the correction of %1</source>
        <translation>已撤回对 %1 的更正</translation>
    </message>
    <message>
        <source>Struck the capability %1</source>
        <translation>已划除能力 %1</translation>
    </message>
    <message>
        <source>Added the capability %1</source>
        <translation>已添加能力 %1</translation>
    </message>
    <message>
        <source>May run</source>
        <translation>可能运行</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n listed passage(s)</source>
        <translation>
            <numerusform>所列 %n 个段落中的 %1 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n file(s) that run</source>
        <translation>
            <numerusform>%n 个会运行的文件中的 %1 个</numerusform>
        </translation>
    </message>
    <message>
        <source>A person read %1 and %2.</source>
        <translation>已有人阅读%1，以及 %2。</translation>
    </message>
    <message>
        <source>A person read %1.</source>
        <translation>已有人阅读%1。</translation>
    </message>
    <message>
        <source>Nothing leads to it</source>
        <translation>未被任何内容引用</translation>
    </message>
    <message>
        <source>Run as a test</source>
        <translation>作为测试运行</translation>
    </message>
    <message>
        <source>Started by a hook</source>
        <translation>由钩子启动</translation>
    </message>
    <message>
        <source>Loaded by the agent</source>
        <translation>由智能体加载</translation>
    </message>
    <message>
        <source>Run at installation</source>
        <translation>安装时运行</translation>
    </message>
    <message>
        <source>%1 struck “%2” from what it can do (%3).</source>
        <translation>%1 从其能力中划除了“%2”（%3）。</translation>
    </message>
    <message>
        <source>%1 added “%2” to what it can do (%3).</source>
        <translation>%1 向其能力中添加了“%2”（%3）。</translation>
    </message>
    <message>
        <source>Nobody has signed this audit. Assayer made no serious finding, which does not show that the skill is safe.</source>
        <translation>尚无人签署此审计。Assayer 没有高危或严重的发现项，但这并不表明该技能是安全的。</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>阅读情况</translation>
    </message>
    <message>
        <source>It was:</source>
        <translation>原为：</translation>
    </message>
    <message>
        <source>It is now:</source>
        <translation>现为：</translation>
    </message>
    <message>
        <source>A check before it is gone:</source>
        <translation>之前的一项检查已移除：</translation>
    </message>
    <message>
        <source>A check before it is new:</source>
        <translation>之前新增了一项检查：</translation>
    </message>
    <message>
        <source>A language model translated Assayer&apos;s texts from English.</source>
        <translation>Assayer 的文字由语言模型从英文译出。</translation>
    </message>
    <message>
        <source>Known bad: %1</source>
        <translation>已知恶意：%1</translation>
    </message>
    <message>
        <source>Trusted: %1</source>
        <translation>可信：%1</translation>
    </message>
    <message>
        <source>The marks of hosts in %1 cannot be read (%2). Mend or remove the file.</source>
        <translation>无法读取 %1 中的主机标记（%2）。请修复或删除该文件。</translation>
    </message>
    <message>
        <source>“%1” is no host. Give a name such as example.com, or an address.</source>
        <translation>“%1”不是主机。请给出 example.com 这样的名称或一个地址。</translation>
    </message>
    <message>
        <source>A mark needs a reason.</source>
        <translation>标记需要理由。</translation>
    </message>
    <message>
        <source>%1 does not exist. `assayer-cli index` makes an index.</source>
        <translation>%1 不存在。`assayer-cli index` 可创建索引。</translation>
    </message>
    <message>
        <source>%1 is no index, or a damaged one. `assayer-cli index` makes or rebuilds one.</source>
        <translation>%1 不是索引，或已损坏。`assayer-cli index` 可创建或重建索引。</translation>
    </message>
    <message>
        <source>%1 is no index, and was left as it is. Choose another file.</source>
        <translation>%1 不是索引，已保持原样。请选择其他文件。</translation>
    </message>
    <message>
        <source>another release of Assayer made it</source>
        <translation>它由其他版本的 Assayer 创建</translation>
    </message>
    <message>
        <source>a part of it cannot be read</source>
        <translation>其中一部分无法读取</translation>
    </message>
    <message>
        <source>Was signed %1, then changed</source>
        <translation>曾签署为%1，之后被更改</translation>
    </message>
    <message>
        <source>Changed since its audit</source>
        <translation>审计后已更改</translation>
    </message>
    <message>
        <source>Names the known bad host %1</source>
        <translation>提到已知恶意主机 %1</translation>
    </message>
    <message>
        <source>Reviewers disagree</source>
        <translation>审查员意见不一</translation>
    </message>
    <message>
        <source>The audit changed after it was signed</source>
        <translation>审计在签署后有改动</translation>
    </message>
    <message>
        <source>Something that it runs could not be read</source>
        <translation>它运行的部分内容无法读取</translation>
    </message>
    <message>
        <source>Signed %1</source>
        <translation>已签署：%1</translation>
    </message>
    <message>
        <source>Registry</source>
        <translation>注册库</translation>
    </message>
    <message>
        <source>Bundle</source>
        <translation>技能包</translation>
    </message>
    <message>
        <source>Bundles</source>
        <translation>技能包</translation>
    </message>
    <message>
        <source>Signed</source>
        <translation>已签署</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Reason or first bundle</source>
        <translation>理由或首个技能包</translation>
    </message>
    <message>
        <source>Indicators</source>
        <translation>威胁指标</translation>
    </message>
    <message>
        <source>None so far.</source>
        <translation>暂无。</translation>
    </message>
    <message>
        <source>%1 holds an index.html that Assayer did not write. Choose another folder.</source>
        <translation>%1 中已有并非 Assayer 写入的 index.html。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>Summary of a registry</source>
        <translation>注册库汇总</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>建议：%1</translation>
    </message>
    <message>
        <source>Not signed</source>
        <translation>未签署</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>What people have signed.</source>
        <translation>审查员已签署的结论。</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>By what the scan suggested. A suggestion is no person&apos;s verdict.</source>
        <translation>按扫描的建议分类。建议不是人的结论。</translation>
    </message>
    <message>
        <source>Causes</source>
        <translation>成因</translation>
    </message>
    <message>
        <source>Each bundle counts under its worst serious finding that stands.</source>
        <translation>每个技能包计入其仍成立的最严重发现项。</translation>
    </message>
    <message>
        <source>Largest families</source>
        <translation>最大的家族</translation>
    </message>
    <message>
        <source>Bundles with a serious finding on one address, and near-copies.</source>
        <translation>在同一地址上有高危或严重的发现项的技能包，以及近似副本。</translation>
    </message>
    <message>
        <source>Already signed</source>
        <translation>已经签署</translation>
    </message>
    <message>
        <source>Its audit rests on an earlier scan</source>
        <translation>其审计基于较早的扫描</translation>
    </message>
    <message>
        <source>Decided together with %1, which was reviewed.</source>
        <translation>与经过审查的 %1 一并判定。</translation>
    </message>
    <message>
        <source>It lacks the finding that the outcome rests on</source>
        <translation>它没有结论所依据的发现项</translation>
    </message>
    <message>
        <source>It differs in lines that nobody has read</source>
        <translation>它有无人读过的不同行</translation>
    </message>
    <message>
        <source>Its own audit decides a finding differently</source>
        <translation>它自己的审计对某个发现项判定不同</translation>
    </message>
    <message>
        <source>Another serious finding: %1</source>
        <translation>另有高危或严重的发现项：%1</translation>
    </message>
    <message>
        <source>Decide this bundle&apos;s serious findings first.</source>
        <translation>请先判定此技能包的高危或严重的发现项。</translation>
    </message>
    <message>
        <source>Settle the reviewers&apos; disagreements in this audit first.</source>
        <translation>请先解决此审计中审查员之间的分歧。</translation>
    </message>
    <message>
        <source>Malicious for many needs a confirmed serious finding that they share.</source>
        <translation>批量签署为恶意，需要它们共有一个已确认的高危或严重的发现项。</translation>
    </message>
    <message>
        <source>A critical finding is confirmed, so Pass cannot be signed for many.</source>
        <translation>已确认严重级发现项，因此不能批量签署为通过。</translation>
    </message>
    <message>
        <source>It has changed since the preview.</source>
        <translation>它在预览之后已更改。</translation>
    </message>
    <message>
        <source>Its name is easily taken for %1</source>
        <translation>其名称容易被误认为 %1</translation>
    </message>
    <message>
        <source>Copies of %1</source>
        <translation>%1 的副本</translation>
    </message>
    <message>
        <source>Signed audits</source>
        <translation>已签署的审计</translation>
    </message>
    <message>
        <source>%1 signed %2</source>
        <translation>%1 个已签署为%2</translation>
    </message>
    <message>
        <source>%1 not signed</source>
        <translation>%1 个未签署</translation>
    </message>
    <message>
        <source>Goes into code outside the bundle at %1.</source>
        <translation>在 %1 处进入技能包之外的代码。</translation>
    </message>
    <message>
        <source>No code in the bundle was seen to send it, but the agent may.</source>
        <translation>未发现包内有代码发送它，但智能体可能会发送。</translation>
    </message>
    <message>
        <source>Signing was cancelled.</source>
        <translation>签署已取消。</translation>
    </message>
    <message>
        <source>Its spending cap, %1, is %2 by default: lower it, and check which payments it covers.</source>
        <translation>它的支出上限 %1 默认为 %2：请调低，并确认它涵盖哪些付款。</translation>
    </message>
    <message>
        <source>Set the allow-list %1 to only what you need.</source>
        <translation>在允许列表 %1 中只保留你需要的项。</translation>
    </message>
    <message>
        <source>Bind its server to `127.0.0.1` instead of `0.0.0.0`, or keep it behind a firewall.</source>
        <translation>把它的服务器绑定到 `127.0.0.1` 而不是 `0.0.0.0`，或将其置于防火墙之后。</translation>
    </message>
    <message>
        <source>It talks to a local service that this audit does not cover. Send nothing private until you trust that service and know who else on your network can reach it.</source>
        <translation>它会与本次审计未涵盖的本地服务通信。在你信任该服务并清楚网络中还有谁能访问它之前，不要发送私密内容。</translation>
    </message>
    <message>
        <source>Give it only keys that serve this skill alone and that you can replace.</source>
        <translation>只提供仅供此技能使用且可以更换的密钥。</translation>
    </message>
    <message>
        <source>Keep a backup, and have your agent ask you before it deletes anything.</source>
        <translation>请保留备份，并让智能体在删除任何内容之前先询问你。</translation>
    </message>
    <message>
        <source>What you give it may end up in its database, so protect that too.</source>
        <translation>你交给它的内容可能会存入它的数据库，因此也要保护好该数据库。</translation>
    </message>
    <message>
        <source>%1, when you set it up</source>
        <translation>%1（在安装时）</translation>
    </message>
    <message>
        <source>it starts in %1 mode, with a safeguard off</source>
        <translation>它以 %1 模式启动，此时有一项防护是关闭的</translation>
    </message>
    <message>
        <source>%1 (“%2”)</source>
        <translation>%1（“%2”）</translation>
    </message>
    <message>
        <source>%1, although it promises “%2”</source>
        <translation>%1，尽管它承诺“%2”</translation>
    </message>
    <message>
        <source>a host that is chosen when it runs</source>
        <translation>运行时才确定的主机</translation>
    </message>
    <message>
        <source>It can start a server on every network interface (`0.0.0.0`), where other machines can reach it.</source>
        <translation>它可以在所有网络接口（`0.0.0.0`）上启动服务器，其他机器也能访问。</translation>
    </message>
    <message>
        <source>spend your money</source>
        <translation>花你的钱</translation>
    </message>
    <message>
        <source>Depending on what you use it for, it can %1.</source>
        <translation>视用途而定，它可以%1。</translation>
    </message>
    <message>
        <source>The reviewer notes: “%1”</source>
        <translation>审查员指出：“%1”</translation>
    </message>
    <message>
        <source>Note that %1.</source>
        <translation>请注意，%1。</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s)</source>
        <translation>
            <numerusform>%n 个文件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The same cause as finding(s) %1</source>
        <translation>
            <numerusform>与发现项 %1 成因相同</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n more finding(s) below</source>
        <translation>
            <numerusform>下方还有 %n 个发现项</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 and %n other place(s)</source>
        <translation>
            <numerusform>%1 及另外 %n 处</numerusform>
        </translation>
    </message>
    <message>
        <source>Each entry lists every place where its finding shows.</source>
        <translation>每个条目都列出该发现出现的所有位置。</translation>
    </message>
    <message>
        <source>Fit to install, but not as it comes: the review confirmed a serious risk, so take the precautions below first.</source>
        <translation>可以安装，但不能原样使用：审查确认了一项重大风险，请先采取下列预防措施。</translation>
    </message>
    <message>
        <source>Homepage, as the skill gives it</source>
        <translation>主页（技能自称）</translation>
    </message>
    <message>
        <source>SSH key</source>
        <translation>SSH 密钥</translation>
    </message>
    <message>
        <source>the documents mention it, but do not declare it</source>
        <translation>文档提到了它，但未作声明</translation>
    </message>
    <message>
        <source>“Undeclared” marks what the skill&apos;s files do although its description and documents do not say so. That alone is not a fault.</source>
        <translation>“未声明”表示技能的文件会这样做，但其描述和文档并未说明。仅此一点不算问题。</translation>
    </message>
    <message>
        <source>Has an exception that the reviewer accepted</source>
        <translation>有一处例外，审查员已接受</translation>
    </message>
    <message>
        <source>Reviewer:</source>
        <translation>审查员：</translation>
    </message>
    <message>
        <source>About this audit</source>
        <translation>关于本次审计</translation>
    </message>
    <message>
        <source>Checking this audit</source>
        <translation>核验本次审计</translation>
    </message>
    <message>
        <source>The audit covers only the files that have this hash.</source>
        <translation>本次审计只涵盖具有此哈希值的文件。</translation>
    </message>
    <message>
        <source>It is signed with an SSH key. With the auditor&apos;s attestation file, assayer-cli verify checks the signature and your copy of the skill.</source>
        <translation>它已用 SSH 密钥签署。有了审计员的证明文件，assayer-cli verify 就能核验签名和你手中的技能副本。</translation>
    </message>
    <message>
        <source>Nobody has read %1, which was not analysed in full, so Pass needs a reason.</source>
        <translation>%1 未被完整分析，也没有人读过，因此“通过”需要理由。</translation>
    </message>
    <message>
        <source>Nothing is marked as read, so Pass needs a reason. Space marks an entry of the list.</source>
        <translation>没有任何内容被标记为已读，因此“通过”需要理由。按空格键可标记清单中的条目。</translation>
    </message>
    <message>
        <source>Now sends to %1</source>
        <translation>现在会发送到 %1</translation>
    </message>
    <message>
        <source>Now reads the secret %1</source>
        <translation>现在会读取机密 %1</translation>
    </message>
    <message>
        <source>Now installs %1</source>
        <translation>现在会安装 %1</translation>
    </message>
    <message>
        <source>Now runs %1</source>
        <translation>现在会运行 %1</translation>
    </message>
    <message>
        <source>Now writes to %1</source>
        <translation>现在会写入 %1</translation>
    </message>
    <message>
        <source>Now persists through %1</source>
        <translation>现在会通过 %1 持久驻留</translation>
    </message>
    <message>
        <source>Now raises its privileges: %1</source>
        <translation>现在会提升权限：%1</translation>
    </message>
    <message>
        <source>Now handles payments: %1</source>
        <translation>现在会处理付款：%1</translation>
    </message>
    <message>
        <source>Now deletes: %1</source>
        <translation>现在会删除：%1</translation>
    </message>
    <message>
        <source>Now listens on %1</source>
        <translation>现在会监听 %1</translation>
    </message>
    <message>
        <source>Now stores data: %1</source>
        <translation>现在会存储数据：%1</translation>
    </message>
    <message>
        <source>Now obeys the setting %1</source>
        <translation>现在受设置 %1 控制</translation>
    </message>
    <message>
        <source>May leave with the rest of the environment, for a host that is chosen when it runs.</source>
        <translation>可能随其他环境变量一起发送到运行时才确定的主机。</translation>
    </message>
    <message>
        <source>May reach %1 with the rest of the environment.</source>
        <translation>可能随其他环境变量一起发送到 %1。</translation>
    </message>
    <message>
        <source>The instructions lead to it</source>
        <translation>指令会用到它</translation>
    </message>
    <message>
        <source>Read this bundle before you sign Pass for many.</source>
        <translation>批量签署为通过之前，请先阅读此技能包。</translation>
    </message>
    <message>
        <source>Now uses %1</source>
        <translation>现在使用 %1</translation>
    </message>
    <message>
        <source>No longer uses %1</source>
        <translation>不再使用 %1</translation>
    </message>
    <message>
        <source>Now sends %1</source>
        <translation>现在发送 %1</translation>
    </message>
    <message>
        <source>No longer sends %1</source>
        <translation>不再发送 %1</translation>
    </message>
    <message>
        <source>Now makes remote changes: %1</source>
        <translation>现在进行远程更改：%1</translation>
    </message>
    <message>
        <source>No longer makes remote changes: %1</source>
        <translation>不再进行远程更改：%1</translation>
    </message>
    <message>
        <source>Now reads %1</source>
        <translation>现在读取 %1</translation>
    </message>
    <message>
        <source>No longer reads %1</source>
        <translation>不再读取 %1</translation>
    </message>
    <message>
        <source>Now controls %1</source>
        <translation>现在控制 %1</translation>
    </message>
    <message>
        <source>No longer controls %1</source>
        <translation>不再控制 %1</translation>
    </message>
    <message>
        <source>read your private data</source>
        <translation>读取你的私人数据</translation>
    </message>
    <message>
        <source>post or send messages in your name</source>
        <translation>以你的名义发帖或发送消息</translation>
    </message>
    <message>
        <source>control your browser, apps or devices</source>
        <translation>控制你的浏览器、应用或设备</translation>
    </message>
    <message>
        <source>Use services</source>
        <translation>使用服务</translation>
    </message>
    <message>
        <source>Post or send messages</source>
        <translation>发帖或发送消息</translation>
    </message>
    <message>
        <source>Upload or change accounts</source>
        <translation>上传或更改账户内容</translation>
    </message>
    <message>
        <source>Read private data</source>
        <translation>读取私人数据</translation>
    </message>
    <message>
        <source>Control apps or devices</source>
        <translation>控制应用或设备</translation>
    </message>
    <message>
        <source>Its text also says</source>
        <translation>其文本还提到</translation>
    </message>
</context>
<context>
    <name>assayer::gui::AuditScreen</name>
    <message>
        <source>Back to the queue (Q)</source>
        <translation>返回队列 (Q)</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Signed: %1</source>
        <translation>已签署：%1</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>建议：%1</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>没有发现项</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n group(s) decided</source>
        <translation>
            <numerusform>已判定 %1/%n 组</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n file(s) analysed</source>
        <translation>
            <numerusform>已分析 %1/%n 个文件</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 disputed</source>
        <translation>%1 项有分歧</translation>
    </message>
    <message>
        <source>read-only</source>
        <translation>只读</translation>
    </message>
    <message>
        <source>%1, changed since signing</source>
        <translation>%1，签署后有更改</translation>
    </message>
    <message>
        <source>No serious finding</source>
        <translation>无高危或严重的发现项</translation>
    </message>
    <message>
        <source>%1 of %2 read</source>
        <translation>已读 %1/%2</translation>
    </message>
</context>
<context>
    <name>assayer::gui::CommandSet</name>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>审查(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Audit</source>
        <translation>审计(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>转到(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>Type a command</source>
        <translation>输入命令</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>On this page</source>
        <translation>当前页面</translation>
    </message>
</context>
<context>
    <name>assayer::gui::JobIndicator</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>assayer::gui::MainWindow</name>
    <message>
        <source>Review</source>
        <comment>page</comment>
        <translation>审查</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n group(s) decided</source>
        <translation>
            <numerusform>已判定 %1/%n 组</numerusform>
        </translation>
    </message>
    <message>
        <source>Reviewing as %1</source>
        <translation>审查员：%1</translation>
    </message>
    <message>
        <source>%1
Mend the file, or remove it under Edit ▸ Settings ▸ Rules.</source>
        <translation>%1
请修正该文件，或在“编辑 ▸ 设置 ▸ 规则”中将其移除。</translation>
    </message>
    <message>
        <source>Drop one bundle at a time, or the folder that holds them all.</source>
        <translation>请一次拖放一个技能包，或拖放存放它们的文件夹。</translation>
    </message>
    <message>
        <source>Bundles and audits (*.zip *.skill *.tar *.tar.* *.tgz *.md *.assay);;All files (*)</source>
        <translation>技能包和审计 (*.zip *.skill *.tar *.tar.* *.tgz *.md *.assay);;所有文件 (*)</translation>
    </message>
    <message>
        <source>Audits (*.assay);;All files (*)</source>
        <translation>审计 (*.assay);;所有文件 (*)</translation>
    </message>
    <message>
        <source>A folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>One skill, or many to review as a queue</source>
        <translation>单个技能，或作为队列审查的多个技能</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a skill or a folder of skills</source>
        <translation>打开技能或技能文件夹</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>打开文件夹…</translation>
    </message>
    <message>
        <source>A .zip, .skill, tarball, Markdown file or audit</source>
        <translation>.zip、.skill、tar 包、Markdown 文件或审计</translation>
    </message>
    <message>
        <source>A file</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Open a bundle or an audit</source>
        <translation>打开技能包或审计</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>打开文件…</translation>
    </message>
    <message>
        <source>An earlier audit</source>
        <translation>以往的审计</translation>
    </message>
    <message>
        <source>Any of yours, even if its bundle is gone</source>
        <translation>你的任一审计，即使技能包已不存在</translation>
    </message>
    <message>
        <source>Open an earlier audit…</source>
        <translation>打开以往的审计…</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>打开最近项</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无内容</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Open the example %1</source>
        <translation>打开示例 %1</translation>
    </message>
    <message>
        <source>Add a new version from a folder…</source>
        <translation>从文件夹添加新版本…</translation>
    </message>
    <message>
        <source>Choose the new version</source>
        <translation>选择新版本</translation>
    </message>
    <message>
        <source>Add a new version from a file…</source>
        <translation>从文件添加新版本…</translation>
    </message>
    <message>
        <source>Rescan with the current rules</source>
        <translation>使用当前规则重新扫描</translation>
    </message>
    <message>
        <source>Save a copy for another reviewer…</source>
        <translation>为其他审查员保存副本…</translation>
    </message>
    <message>
        <source>Save a copy of the audit</source>
        <translation>保存审计副本</translation>
    </message>
    <message>
        <source>Saved %1. It holds the bundle&apos;s files and your private notes.</source>
        <translation>已保存 %1。其中包含技能包的文件和你的私人备注。</translation>
    </message>
    <message>
        <source>Merge another reviewer&apos;s audit…</source>
        <translation>合并其他审查员的审计…</translation>
    </message>
    <message>
        <source>Choose the other audit</source>
        <translation>选择另一份审计</translation>
    </message>
    <message>
        <source>List the disagreements</source>
        <translation>列出分歧</translation>
    </message>
    <message>
        <source>Next bundle in the queue</source>
        <translation>队列中的下一个技能包</translation>
    </message>
    <message>
        <source>Previous bundle in the queue</source>
        <translation>队列中的上一个技能包</translation>
    </message>
    <message>
        <source>Back to the queue</source>
        <translation>返回队列</translation>
    </message>
    <message>
        <source>Close the audit</source>
        <translation>关闭审计</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>Normal text size</source>
        <translation>正常文字大小</translation>
    </message>
    <message>
        <source>Switch between light and dark</source>
        <translation>切换浅色与深色</translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation>命令面板…</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>About Assayer</source>
        <translation>关于 Assayer</translation>
    </message>
    <message>
        <source>Type a skill&apos;s name</source>
        <translation>输入技能名称</translation>
    </message>
    <message>
        <source>This audit already held all of that work.</source>
        <translation>此审计已包含那些工作的全部内容。</translation>
    </message>
    <message>
        <source>Merged. New steps: %1. Disagreements to settle: %2.</source>
        <translation>已合并。新步骤：%1。待解决的分歧：%2。</translation>
    </message>
    <message>
        <source>A workbench for auditing AI-agent skill bundles. It is free software under the GNU General Public License, version 3.</source>
        <translation>用于审计 AI 智能体技能包的工作台。它是依据 GNU 通用公共许可证第 3 版发布的自由软件。</translation>
    </message>
    <message>
        <source>This version has another audit too, with decisions and notes of its own.</source>
        <translation>此版本还有另一份审计，其中有各自的判定和备注。</translation>
    </message>
    <message>
        <source>Merge it into this one</source>
        <translation>将其合并到此审计</translation>
    </message>
    <message>
        <source>Open a link</source>
        <translation>打开链接</translation>
    </message>
    <message>
        <source>Fetch and scan</source>
        <translation>获取并扫描</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Give the address of a repository, of a folder&apos;s page on GitHub or GitLab, or of an archive. To choose a version and a folder, add #REF:FOLDER. Nothing that is fetched is run.</source>
        <translation>请提供仓库、GitHub 或 GitLab 上文件夹页面或压缩包的地址。如需指定版本和文件夹，请添加 #REF:FOLDER。获取的内容不会被运行。</translation>
    </message>
    <message>
        <source>Choose the project&apos;s folder</source>
        <translation>选择项目文件夹</translation>
    </message>
    <message>
        <source>A link</source>
        <translation>链接</translation>
    </message>
    <message>
        <source>A Git repository or an archive on the web</source>
        <translation>网上的 Git 仓库或压缩包</translation>
    </message>
    <message>
        <source>Open a link…</source>
        <translation>打开链接…</translation>
    </message>
    <message>
        <source>Installed here</source>
        <translation>本机已安装</translation>
    </message>
    <message>
        <source>What your agents load, and what was audited</source>
        <translation>智能体加载的内容及其审计情况</translation>
    </message>
    <message>
        <source>Show what is installed here…</source>
        <translation>显示本机已安装的内容…</translation>
    </message>
    <message>
        <source>Check for a new version</source>
        <translation>检查新版本</translation>
    </message>
    <message>
        <source>changed since signing</source>
        <translation>签署后有更改</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Decide as elsewhere</source>
        <translation>沿用别处的判定</translation>
    </message>
    <message>
        <source>Sign and go on</source>
        <translation>签署并继续</translation>
    </message>
    <message>
        <source>Families in the queue</source>
        <translation>队列中的家族</translation>
    </message>
    <message>
        <source>Decide the serious findings and settle any disagreement first, or sign with G.</source>
        <translation>请先判定高危或严重的发现项并解决分歧，或按 G 签署。</translation>
    </message>
    <message>
        <source>Read what this copy adds first, or sign with G.</source>
        <translation>请先阅读此副本新增的内容，或按 G 签署。</translation>
    </message>
    <message>
        <source>Signed %1: %2</source>
        <translation>已签署为%1：%2</translation>
    </message>
    <message>
        <source>Decide and sign for all…</source>
        <translation>全部判定并签署…</translation>
    </message>
    <message>
        <source>Undo the signing of a family</source>
        <translation>撤销家族的签署</translation>
    </message>
    <message>
        <source>Wrote %1</source>
        <translation>已写入 %1</translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>Summary of the queue…</source>
        <translation>队列汇总…</translation>
    </message>
    <message>
        <source>These rows as CSV…</source>
        <translation>这些行（CSV）…</translation>
    </message>
    <message>
        <source>Indicators as CSV…</source>
        <translation>威胁指标（CSV）…</translation>
    </message>
    <message>
        <source>Signed pages as a site…</source>
        <translation>已签署页面（静态网站）…</translation>
    </message>
</context>
<context>
    <name>assayer::gui::ManualWindow</name>
    <message>
        <source>Pages of the manual</source>
        <translation>手册的页面</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
</context>
<context>
    <name>assayer::gui::MessageBar</name>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
</context>
<context>
    <name>assayer::gui::OpeningScreen</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Scanning %1</source>
        <translation>正在扫描 %1</translation>
    </message>
    <message>
        <source>The bundle is only read. Nothing in it is run.</source>
        <translation>只读取技能包，不会运行其中的任何内容。</translation>
    </message>
    <message>
        <source>File %1 of %2: %3</source>
        <translation>文件 %1/%2：%3</translation>
    </message>
    <message>
        <source>Downloaded: %1</source>
        <translation>已下载：%1</translation>
    </message>
</context>
<context>
    <name>assayer::gui::RecentList</name>
    <message>
        <source>Queue</source>
        <translation>队列</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>没有发现项</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n group(s) decided</source>
        <translation>
            <numerusform>已判定 %1/%n 组</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assayer::gui::ReviewPage</name>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undone: %1</source>
        <translation>已撤销：%1</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Redone: %1</source>
        <translation>已重做：%1</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Confirm all shown</source>
        <translation>确认所有显示项</translation>
    </message>
    <message>
        <source>Mark all shown as expected</source>
        <translation>将所有显示项标为符合预期</translation>
    </message>
    <message>
        <source>Mark as expected</source>
        <translation>标为符合预期</translation>
    </message>
    <message>
        <source>Mark as false positive</source>
        <translation>标为误报</translation>
    </message>
    <message>
        <source>Mark all shown as false positives</source>
        <translation>将所有显示项标为误报</translation>
    </message>
    <message>
        <source>Mark for a second look</source>
        <translation>标为待复查</translation>
    </message>
    <message>
        <source>Mark all shown for a second look</source>
        <translation>将所有显示项标为待复查</translation>
    </message>
    <message>
        <source>Withdraw my decision</source>
        <translation>撤回我的判定</translation>
    </message>
    <message>
        <source>Accept the suggestion</source>
        <translation>采纳建议</translation>
    </message>
    <message>
        <source>Give a reason</source>
        <translation>填写理由</translation>
    </message>
    <message>
        <source>Change the severity…</source>
        <translation>更改严重程度…</translation>
    </message>
    <message>
        <source>Word the finding for the page…</source>
        <translation>为页面改写发现项…</translation>
    </message>
    <message>
        <source>Note on the selection or finding</source>
        <translation>为选中内容或发现项添加备注</translation>
    </message>
    <message>
        <source>Note on this file</source>
        <translation>为此文件添加备注</translation>
    </message>
    <message>
        <source>Note on the audit</source>
        <translation>为审计添加备注</translation>
    </message>
    <message>
        <source>New finding from the selection…</source>
        <translation>从选中内容新建发现项…</translation>
    </message>
    <message>
        <source>Add the selection to my finding…</source>
        <translation>将选中内容加入我的发现项…</translation>
    </message>
    <message>
        <source>Edit my finding…</source>
        <translation>编辑我的发现项…</translation>
    </message>
    <message>
        <source>Remove my finding</source>
        <translation>移除我的发现项</translation>
    </message>
    <message>
        <source>Mark this file as read</source>
        <translation>将此文件标为已读</translation>
    </message>
    <message>
        <source>Copy the selected text</source>
        <translation>复制选中的文本</translation>
    </message>
    <message>
        <source>Find in this file</source>
        <translation>在此文件中查找</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Search all files</source>
        <translation>搜索所有文件</translation>
    </message>
    <message>
        <source>Filter the findings</source>
        <translation>筛选发现项</translation>
    </message>
    <message>
        <source>Wrap long lines</source>
        <translation>长行自动换行</translation>
    </message>
    <message>
        <source>Next undecided finding</source>
        <translation>下一个未判定的发现项</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前进</translation>
    </message>
    <message>
        <source>Go to file…</source>
        <translation>转到文件…</translation>
    </message>
    <message>
        <source>Next open file</source>
        <translation>下一个打开的文件</translation>
    </message>
    <message>
        <source>Previous open file</source>
        <translation>上一个打开的文件</translation>
    </message>
    <message>
        <source>Next pane</source>
        <translation>下一个窗格</translation>
    </message>
    <message>
        <source>Close this file</source>
        <translation>关闭此文件</translation>
    </message>
    <message>
        <source>Type a file&apos;s name</source>
        <translation>输入文件名</translation>
    </message>
    <message>
        <source>Lists</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>The key goes only to its own service.</source>
        <translation>密钥只发送给它所属的服务。</translation>
    </message>
    <message>
        <source>The skill documents this, and its purpose needs it.</source>
        <translation>技能的文档已说明此行为，且其用途需要这样做。</translation>
    </message>
    <message>
        <source>It is an example in the documentation, and is never run.</source>
        <translation>这是文档中的示例，不会被运行。</translation>
    </message>
    <message>
        <source>The skill does not tell the user about this.</source>
        <translation>技能没有将此告知用户。</translation>
    </message>
    <message>
        <source>Go to a heading or function…</source>
        <translation>转到标题或函数…</translation>
    </message>
    <message>
        <source>Go to line…</source>
        <translation>转到行…</translation>
    </message>
    <message>
        <source>Go to the definition or script</source>
        <translation>转到定义或脚本</translation>
    </message>
    <message>
        <source>Find references</source>
        <translation>查找引用</translation>
    </message>
    <message>
        <source>Put the caret on a name first.</source>
        <translation>请先将光标放在名称上。</translation>
    </message>
    <message>
        <source>Next unread file</source>
        <translation>下一个未读文件</translation>
    </message>
    <message>
        <source>Show the document rendered</source>
        <translation>显示渲染后的文档</translation>
    </message>
    <message>
        <source>Go to line</source>
        <translation>转到行</translation>
    </message>
    <message>
        <source>Go</source>
        <translation>转到</translation>
    </message>
    <message>
        <source>Line, from 1 to %1</source>
        <translation>行号，1 至 %1</translation>
    </message>
    <message>
        <source>No heading or function was found in this file.</source>
        <translation>此文件中未找到标题或函数。</translation>
    </message>
    <message>
        <source>Type a heading or a function&apos;s name</source>
        <translation>输入标题或函数名</translation>
    </message>
    <message>
        <source>Nothing here names a file or a definition in the bundle.</source>
        <translation>此处没有指向技能包中文件或定义的名称。</translation>
    </message>
    <message>
        <source>Choose where to go</source>
        <translation>选择要转到的位置</translation>
    </message>
    <message>
        <source>Every file is marked as read.</source>
        <translation>所有文件都已标记为已读。</translation>
    </message>
    <message>
        <source>Clear the passage and read on</source>
        <translation>排除此段落并继续阅读</translation>
    </message>
    <message>
        <source>Make the passage a finding</source>
        <translation>将此段落记为发现项</translation>
    </message>
    <message>
        <source>Give the outcome and sign…</source>
        <translation>给出结论并签署…</translation>
    </message>
    <message>
        <source>Next finding or passage</source>
        <translation>下一个发现项或段落</translation>
    </message>
    <message>
        <source>Previous finding or passage</source>
        <translation>上一个发现项或段落</translation>
    </message>
    <message>
        <source>To do</source>
        <translation>待办</translation>
    </message>
    <message>
        <source>Only minor findings are left. Space goes on to the reading list.</source>
        <translation>只剩下次要的发现项。按空格键进入阅读清单。</translation>
    </message>
</context>
<context>
    <name>assayer::gui::StartScreen</name>
    <message>
        <source>Read an agent skill, see where its secrets go, decide, and publish the audit. Nothing in it is run.</source>
        <translation>阅读智能体技能，看清机密的去向，作出判定并发布审计。其中的任何内容都不会被运行。</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Nothing yet</source>
        <translation>暂无内容</translation>
    </message>
    <message>
        <source>Drop a folder or an archive on this window, or try an example. Every decision is saved as you make it, and the audit waits here.</source>
        <translation>将文件夹或压缩包拖放到此窗口，或试试示例。每个判定都会即时保存，审计会留在这里等你。</translation>
    </message>
</context>
<context>
    <name>assayer::scan::Scanner</name>
    <message>
        <source>The scanning program %1 could not be started. Install Assayer again.</source>
        <translation>无法启动扫描程序 %1。请重新安装 Assayer。</translation>
    </message>
</context>
<context>
    <name>assayer::views::CapabilitiesPage</name>
    <message>
        <source>Capabilities</source>
        <translation>能力</translation>
    </message>
    <message>
        <source>What it can do</source>
        <translation>它能做什么</translation>
    </message>
    <message>
        <source>What it says</source>
        <translation>它怎么说</translation>
    </message>
    <message>
        <source>It has no description.</source>
        <translation>它没有描述。</translation>
    </message>
    <message>
        <source>No capabilities found</source>
        <translation>未发现能力</translation>
    </message>
    <message>
        <source>The bundle shows no host, secret, command or other power. Its prose still steers the agent, so read it under Review.</source>
        <translation>技能包中没有出现主机、机密、命令或其他能力。但它的文字仍会引导智能体，请在“审查”页阅读。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Files not analysed in full: %1. The skill may do more than this page shows.</source>
        <translation>未完整分析的文件：%1。技能的实际行为可能多于本页所示。</translation>
    </message>
    <message>
        <source>%1: none found</source>
        <translation>%1：未发现</translation>
    </message>
    <message>
        <source>Add one that the scan missed…</source>
        <translation>添加扫描遗漏的能力…</translation>
    </message>
</context>
<context>
    <name>assayer::views::CapabilityCard</name>
    <message>
        <source>Nothing of this kind was found.</source>
        <translation>未发现此类内容。</translation>
    </message>
    <message>
        <source>It mentions this, and makes no promise about it.</source>
        <translation>它提到了这一点，但未作任何承诺。</translation>
    </message>
    <message>
        <source>It says nothing about this.</source>
        <translation>它对此只字未提。</translation>
    </message>
    <message>
        <source>Against its own claim</source>
        <translation>违背其自身声明</translation>
    </message>
    <message>
        <source>Show %1 more</source>
        <translation>再显示 %1 项</translation>
    </message>
    <message>
        <source>New</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Declared</source>
        <translation>已声明</translation>
    </message>
    <message>
        <source>Not declared</source>
        <translation>未声明</translation>
    </message>
    <message>
        <source>Declares</source>
        <translation>声明</translation>
    </message>
    <message>
        <source>Contradicted</source>
        <translation>与实际不符</translation>
    </message>
    <message>
        <source>Promises</source>
        <translation>承诺</translation>
    </message>
    <message>
        <source>Open the finding</source>
        <translation>打开发现项</translation>
    </message>
    <message>
        <source>All %1 places</source>
        <translation>全部 %1 处</translation>
    </message>
    <message>
        <source>Mentioned</source>
        <translation>仅提及</translation>
    </message>
    <message>
        <source>It needs the program %1</source>
        <translation>需要程序 %1</translation>
    </message>
    <message>
        <source>It needs the variable %1</source>
        <translation>需要变量 %1</translation>
    </message>
    <message>
        <source>Strike this capability…</source>
        <translation>划除此能力…</translation>
    </message>
    <message>
        <source>%1 struck %2: %3</source>
        <translation>%1 划除了 %2：%3</translation>
    </message>
    <message>
        <source>%1 added %2: %3</source>
        <translation>%1 添加了 %2：%3</translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation>撤回</translation>
    </message>
    <message>
        <source>Perhaps</source>
        <translation>可能</translation>
    </message>
</context>
<context>
    <name>assayer::views::ChangesPage</name>
    <message>
        <source>Added</source>
        <translation>新增</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>已编辑</translation>
    </message>
    <message>
        <source>Renamed</source>
        <translation>已重命名</translation>
    </message>
    <message>
        <source>was %1</source>
        <translation>原为 %1</translation>
    </message>
    <message>
        <source>Since the previous scan</source>
        <translation>自上次扫描以来</translation>
    </message>
    <message>
        <source>Since the previous version</source>
        <translation>自上一版本以来</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>从 %1 到 %2</translation>
    </message>
    <message>
        <source>Decide what changed</source>
        <translation>判定变更项</translation>
    </message>
    <message>
        <source>Capabilities gained and lost</source>
        <translation>新增和失去的能力</translation>
    </message>
    <message>
        <source>Findings that are new, changed or gone</source>
        <translation>新增、变更或消失的发现项</translation>
    </message>
    <message>
        <source>Files that changed</source>
        <translation>有变更的文件</translation>
    </message>
    <message>
        <source>Choose a capability or a finding on the left to see its place.</source>
        <translation>在左侧选择能力或发现项以查看其位置。</translation>
    </message>
    <message>
        <source>No file changed</source>
        <translation>没有文件变更</translation>
    </message>
    <message>
        <source>Capabilities: %1 gained, %2 lost</source>
        <translation>能力：新增 %1，失去 %2</translation>
    </message>
    <message>
        <source>Unchanged findings: %1, of which decided: %2. New or changed and still to decide: %3.</source>
        <translation>未变的发现项：%1，其中已判定：%2。新增或变更且待判定：%3。</translation>
    </message>
    <message>
        <source>Findings: %1 new, %2 changed, %3 gone</source>
        <translation>发现项：新增 %1，变更 %2，消失 %3</translation>
    </message>
    <message>
        <source>Files: %1 changed</source>
        <translation>文件：变更 %1</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>There is no further change.</source>
        <translation>没有更多变更。</translation>
    </message>
</context>
<context>
    <name>assayer::views::ChecklistView</name>
    <message>
        <source>Checklist</source>
        <translation>检查清单</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>另有 %1 项</translation>
    </message>
</context>
<context>
    <name>assayer::views::CodeView</name>
    <message numerus="yes">
        <source>%n invisible character(s)</source>
        <translation>
            <numerusform>%n 个不可见字符</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assayer::views::CourseDialog</name>
    <message>
        <source>Lessons</source>
        <translation>练习课</translation>
    </message>
    <message>
        <source>The course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Start the lesson</source>
        <translation>开始本课</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reset progress…</source>
        <translation>重置进度…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset progress</source>
        <translation>重置进度</translation>
    </message>
    <message>
        <source>Your results of all lessons will be forgotten.</source>
        <translation>你所有练习课的成绩都将被清除。</translation>
    </message>
    <message>
        <source>%1. %2</source>
        <translation>%1. %2</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>%1 of %2 lessons taken</source>
        <translation>已完成 %1/%2 课</translation>
    </message>
    <message>
        <source>Start afresh</source>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Begun</source>
        <translation>已开始</translation>
    </message>
    <message>
        <source>Continue the lesson</source>
        <translation>继续这一课</translation>
    </message>
    <message>
        <source>The drill&apos;s number</source>
        <translation>演练的编号</translation>
    </message>
    <message>
        <source>A drill&apos;s number, to take the same one as a colleague</source>
        <translation>输入演练编号，可与同事做同一题</translation>
    </message>
    <message>
        <source>Add your team&apos;s lessons…</source>
        <translation>添加团队的练习课…</translation>
    </message>
    <message>
        <source>Export my results…</source>
        <translation>导出我的成绩…</translation>
    </message>
    <message>
        <source>Drills</source>
        <translation>演练</translation>
    </message>
    <message>
        <source>Final test</source>
        <translation>结业测验</translation>
    </message>
    <message>
        <source>A new skill each time, honest or not.</source>
        <translation>每次一个新技能，可能正当，也可能不正当。</translation>
    </message>
    <message>
        <source>Each is put together from an honest skill, and may get a harmful passage or a harmless one that looks like it. Drills come back to the kinds that you miss.</source>
        <translation>每一题都以正当的技能为基础，可能加入一段有害的内容，或一段与之相似却无害的内容。你答错的类别会再次出现。</translation>
    </message>
    <message>
        <source>Start a drill</source>
        <translation>开始演练</translation>
    </message>
    <message>
        <source>%1 new skills, with no hints.</source>
        <translation>%1 个新技能，没有提示。</translation>
    </message>
    <message>
        <source>You see the reference only after the last one, so you may change a decision until you finish its skill. You can leave the test and go on later.</source>
        <translation>做完最后一个才能看到参考答案，所以在完成一个技能之前可以修改判定。你可以中途离开，以后再继续。</translation>
    </message>
    <message>
        <source>Take the test</source>
        <translation>参加测验</translation>
    </message>
    <message>
        <source>Take it off this list</source>
        <translation>从列表中移除</translation>
    </message>
    <message>
        <source>Take its folder off this list</source>
        <translation>从列表中移除它的文件夹</translation>
    </message>
    <message>
        <source>You decide first, and then see the reference. Every bundle here is made up, and nothing in it is run.</source>
        <translation>先由你判定，再看参考答案。这里的技能包都是虚构的，其中的内容都不会被运行。</translation>
    </message>
</context>
<context>
    <name>assayer::views::DecisionButtons</name>
    <message>
        <source>A real risk, which the page reports</source>
        <translation>真实的风险，页面会予以报告</translation>
    </message>
    <message>
        <source>It does this, and that fits its purpose</source>
        <translation>它确实这样做，且符合其用途</translation>
    </message>
    <message>
        <source>It does not do what the finding says</source>
        <translation>它并没有做发现项所说的事</translation>
    </message>
    <message>
        <source>Come back to it, or ask someone else</source>
        <translation>稍后再看，或请教他人</translation>
    </message>
</context>
<context>
    <name>assayer::views::DecisionPanel</name>
    <message>
        <source>Reviewers disagree. Your decision settles it.</source>
        <translation>审查员意见不一。你的判定将作为裁定。</translation>
    </message>
    <message>
        <source>Decide this finding</source>
        <translation>判定此发现项</translation>
    </message>
    <message>
        <source>Decide these %1 findings</source>
        <translation>判定这 %1 个发现项</translation>
    </message>
    <message>
        <source>Decide the %1 open of %2 findings</source>
        <translation>判定 %2 个发现项中未判定的 %1 个</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Reason (R)</source>
        <translation>理由 (R)</translation>
    </message>
    <message>
        <source>Type it before or after deciding. The down arrow lists earlier reasons.</source>
        <translation>可在判定之前或之后输入。按向下箭头可列出以前的理由。</translation>
    </message>
    <message>
        <source>%1. Ctrl+Z undoes it.</source>
        <translation>%1。按 Ctrl+Z 可撤销。</translation>
    </message>
    <message>
        <source>This audit file is read-only. To work on it, choose Audit ▸ Save a copy, and open that.</source>
        <translation>此审计文件是只读的。如需修改，请选择“审计 ▸ 保存副本”，然后打开该副本。</translation>
    </message>
    <message>
        <source>The suggestions are accepted. The other findings here have none, and still need your decision.</source>
        <translation>已接受建议。这里的其余发现项没有建议，仍需你判定。</translation>
    </message>
</context>
<context>
    <name>assayer::views::DetailPanel</name>
    <message>
        <source>Matched lines</source>
        <translation>匹配的行</translation>
    </message>
    <message>
        <source>Add a note (N)</source>
        <translation>添加备注 (N)</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Details of the finding</source>
        <translation>发现项详情</translation>
    </message>
    <message>
        <source>Change the severity (V)</source>
        <translation>更改严重程度 (V)</translation>
    </message>
    <message>
        <source>Edit this finding</source>
        <translation>编辑此发现项</translation>
    </message>
    <message>
        <source>It could not be placed in a file.</source>
        <translation>无法将它定位到文件中。</translation>
    </message>
    <message>
        <source>What is wrong</source>
        <translation>问题所在</translation>
    </message>
    <message>
        <source>Why it fired</source>
        <translation>触发原因</translation>
    </message>
    <message>
        <source>Why this severity</source>
        <translation>定级依据</translation>
    </message>
    <message>
        <source>Also see</source>
        <translation>另见</translation>
    </message>
    <message>
        <source>More places, listed in the export: %1</source>
        <translation>更多位置（列于导出内容中）：%1</translation>
    </message>
    <message>
        <source>Reopened. %1 decided this before it changed.</source>
        <translation>已重新打开。%1 在它变更之前作出过判定。</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>由 %1 判定</translation>
    </message>
    <message>
        <source>settled by %1</source>
        <translation>由 %1 裁定</translation>
    </message>
    <message>
        <source>Accept the suggestion (A)</source>
        <translation>采纳建议 (A)</translation>
    </message>
    <message>
        <source>is what Assayer suggests</source>
        <translation>是 Assayer 的建议</translation>
    </message>
    <message>
        <source>%1 changed the severity from %2: %3</source>
        <translation>%1 更改了严重程度（原为%2）：%3</translation>
    </message>
    <message>
        <source>What to check</source>
        <translation>检查要点</translation>
    </message>
    <message>
        <source>The usual false alarm</source>
        <translation>常见的误报</translation>
    </message>
    <message>
        <source>The engine&apos;s excerpt</source>
        <translation>引擎的摘录</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Attack path</source>
        <translation>攻击路径</translation>
    </message>
    <message>
        <source>The fix</source>
        <translation>修复方法</translation>
    </message>
    <message>
        <source>Rule %2, confidence %1%</source>
        <translation>规则 %2，置信度 %1%</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>规则 %1</translation>
    </message>
    <message>
        <source>Matched lines (%1)</source>
        <translation>匹配的行（%1）</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>%1, %2: %3</source>
        <translation>%1，%2：%3</translation>
    </message>
</context>
<context>
    <name>assayer::views::DiffView</name>
    <message>
        <source>Its bytes can be read on the Review page.</source>
        <translation>可在“审查”页查看其字节内容。</translation>
    </message>
    <message>
        <source>This file is not text</source>
        <translation>此文件不是文本</translation>
    </message>
    <message>
        <source>The two versions of the file</source>
        <translation>文件的两个版本</translation>
    </message>
    <message>
        <source>Previous change (K)</source>
        <translation>上一处变更 (K)</translation>
    </message>
    <message>
        <source>Next change (J)</source>
        <translation>下一处变更 (J)</translation>
    </message>
    <message>
        <source>New finding here (M)</source>
        <translation>在此新建发现项 (M)</translation>
    </message>
    <message>
        <source>Note here (N)</source>
        <translation>在此添加备注 (N)</translation>
    </message>
    <message>
        <source>Whole file</source>
        <translation>整个文件</translation>
    </message>
    <message>
        <source>Note by %1: %2</source>
        <translation>%1 的备注：%2</translation>
    </message>
    <message numerus="yes">
        <source>… %n unchanged line(s) …</source>
        <translation>
            <numerusform>… %n 行未变更 …</numerusform>
        </translation>
    </message>
    <message>
        <source>No line changed</source>
        <translation>没有行发生变更</translation>
    </message>
    <message>
        <source>Change %1 of %2</source>
        <translation>第 %1 处变更，共 %2 处</translation>
    </message>
    <message>
        <source>The newest version has no text here to attach that to.</source>
        <translation>最新版本在此处没有可附加的文本。</translation>
    </message>
    <message>
        <source>New note</source>
        <translation>新建备注</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>添加备注</translation>
    </message>
    <message>
        <source>Note on %1</source>
        <translation>关于 %1 的备注</translation>
    </message>
    <message>
        <source>Show on the page</source>
        <translation>显示在页面上</translation>
    </message>
</context>
<context>
    <name>assayer::views::EditorTabs</name>
    <message>
        <source>Open files</source>
        <translation>打开的文件</translation>
    </message>
    <message>
        <source>Mark this file as read (X)</source>
        <translation>将此文件标为已读 (X)</translation>
    </message>
    <message>
        <source>No file is open</source>
        <translation>没有打开的文件</translation>
    </message>
    <message>
        <source>Choose a finding or a file on the left, or press Ctrl+P to go to a file.</source>
        <translation>请在左侧选择发现项或文件，或按 Ctrl+P 转到文件。</translation>
    </message>
    <message>
        <source>Show the document rendered (D)</source>
        <translation>显示渲染后的文档 (D)</translation>
    </message>
    <message>
        <source>Outline of this file (O)</source>
        <translation>此文件的大纲 (O)</translation>
    </message>
</context>
<context>
    <name>assayer::views::EnginesPage</name>
    <message>
        <source>Other engines</source>
        <translation>其他引擎</translation>
    </message>
    <message>
        <source>What other engines say of this version</source>
        <translation>其他引擎对此版本的看法</translation>
    </message>
    <message>
        <source>Nothing yet. All of this is optional, and nothing leaves this machine unless you ask.</source>
        <translation>暂无内容。这些功能都是可选的；除非你要求，任何内容都不会离开本机。</translation>
    </message>
    <message>
        <source>Review its findings</source>
        <translation>审查其发现项</translation>
    </message>
</context>
<context>
    <name>assayer::views::ExamplePane</name>
    <message>
        <source>Try it</source>
        <translation>试一试</translation>
    </message>
    <message>
        <source>Edit this example in the scratch pad</source>
        <translation>在试验区中编辑此示例</translation>
    </message>
</context>
<context>
    <name>assayer::views::FamilyBar</name>
    <message>
        <source>Decide and sign for all (Shift+A)</source>
        <translation>全部判定并签署 (Shift+A)</translation>
    </message>
    <message>
        <source>One of %1: %2.</source>
        <translation>%1 个之一：%2。</translation>
    </message>
    <message>
        <source>Hide the others</source>
        <translation>隐藏其他成员</translation>
    </message>
    <message>
        <source>Show the others</source>
        <translation>显示其他成员</translation>
    </message>
</context>
<context>
    <name>assayer::views::FamilyDialog</name>
    <message>
        <source>Decide and sign for all</source>
        <translation>全部判定并签署</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>签署</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Reason, which each page shows (optional)</source>
        <translation>理由，将显示在每个页面上（可选）</translation>
    </message>
    <message>
        <source>Comparing the members with the open bundle…</source>
        <translation>正在将各成员与打开的技能包比较…</translation>
    </message>
    <message>
        <source>Will be signed</source>
        <translation>将被签署</translation>
    </message>
    <message>
        <source>Held back</source>
        <translation>暂缓</translation>
    </message>
    <message>
        <source>To be signed with the open bundle: %L1. Held back: %L2. Signed before: %L3.</source>
        <translation>将与打开的技能包一并签署：%L1。暂缓：%L2。此前已签署：%L3。</translation>
    </message>
    <message>
        <source>In the list, Space lets a member go once you have read its difference.</source>
        <translation>读完某个成员的差异后，在列表中按空格键即可放行。</translation>
    </message>
</context>
<context>
    <name>assayer::views::FamilySigner</name>
    <message>
        <source>Left as they were: %L1.</source>
        <translation>保持原样：%L1。</translation>
    </message>
    <message>
        <source>Signing the family</source>
        <translation>正在签署家族</translation>
    </message>
    <message>
        <source>%1 was worked on since.</source>
        <translation>%1 此后又有改动。</translation>
    </message>
    <message>
        <source>Signatures taken back: %L1.</source>
        <translation>已撤销的签署：%L1。</translation>
    </message>
    <message>
        <source>Taking the signatures back</source>
        <translation>正在撤销签署</translation>
    </message>
    <message>
        <source>Bundles signed %1: %L2. Held back: %L3. Ctrl+Z in the queue takes it back.</source>
        <translation>已签署为%1的技能包：%L2。暂缓：%L3。在队列中按 Ctrl+Z 可撤销。</translation>
    </message>
</context>
<context>
    <name>assayer::views::FamilyView</name>
    <message>
        <source>Its text is the same.</source>
        <translation>其文本相同。</translation>
    </message>
    <message>
        <source>Not all of the difference can be shown here. Open the bundle to read it.</source>
        <translation>此处无法显示全部差异。请打开该技能包阅读。</translation>
    </message>
    <message>
        <source>The other members</source>
        <translation>其他成员</translation>
    </message>
    <message>
        <source>How the member differs from the open bundle</source>
        <translation>该成员与打开的技能包有何不同</translation>
    </message>
</context>
<context>
    <name>assayer::views::FileView</name>
    <message>
        <source>More findings on this line: %1</source>
        <translation>此行的其他发现项：%1</translation>
    </message>
    <message>
        <source>A link, which is never followed</source>
        <translation>这是链接，绝不会被跟随</translation>
    </message>
    <message>
        <source>It points to %1</source>
        <translation>它指向 %1</translation>
    </message>
    <message>
        <source>This entry could not be read</source>
        <translation>无法读取此条目</translation>
    </message>
    <message>
        <source>Decoded from %1: %2</source>
        <translation>由 %1 解码：%2</translation>
    </message>
    <message>
        <source>Note by %1: %2</source>
        <translation>%1 的备注：%2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
</context>
<context>
    <name>assayer::views::FilesPanel</name>
    <message>
        <source>Read</source>
        <translation>已读</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>%1 of %2 marked as read · Shift+X: next</source>
        <translation>已读 %1/%2 · Shift+X：下一个</translation>
    </message>
    <message>
        <source>unreferenced</source>
        <translation>未被引用</translation>
    </message>
    <message>
        <source>test</source>
        <translation>测试</translation>
    </message>
    <message>
        <source>referenced</source>
        <translation>被引用</translation>
    </message>
    <message>
        <source>hook</source>
        <translation>钩子</translation>
    </message>
    <message>
        <source>loaded</source>
        <translation>会被加载</translation>
    </message>
    <message>
        <source>installer</source>
        <translation>安装时运行</translation>
    </message>
</context>
<context>
    <name>assayer::views::FilterBar</name>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组方式</translation>
    </message>
    <message>
        <source>Show only some findings</source>
        <translation>只显示部分发现项</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>%1 of %2 shown</source>
        <translation>显示 %1/%2</translation>
    </message>
</context>
<context>
    <name>assayer::views::FindBar</name>
    <message>
        <source>Find in this file</source>
        <translation>在此文件中查找</translation>
    </message>
    <message>
        <source>Previous match</source>
        <translation>上一个匹配项</translation>
    </message>
    <message>
        <source>Next match</source>
        <translation>下一个匹配项</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>匹配项：%1</translation>
    </message>
    <message>
        <source>Not a valid expression</source>
        <translation>表达式无效</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>%1 of the first %2</source>
        <translation>前 %2 项中的第 %1 项</translation>
    </message>
</context>
<context>
    <name>assayer::views::FindingsModel</name>
    <message>
        <source>%2 and %1 more</source>
        <translation>%2 及另外 %1 项</translation>
    </message>
    <message>
        <source>Another engine: %1</source>
        <translation>其他引擎：%1</translation>
    </message>
</context>
<context>
    <name>assayer::views::FindingsPanel</name>
    <message>
        <source>Findings</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>No findings</source>
        <translation>没有发现项</translation>
    </message>
    <message>
        <source>No rule matched, which does not make the skill safe. Read its files, and press M on a selection to add a finding of your own.</source>
        <translation>没有规则匹配，但这并不表示技能是安全的。请阅读其文件，选中内容后按 M 即可添加你自己的发现项。</translation>
    </message>
    <message>
        <source>Change the filter, or choose Show all.</source>
        <translation>请更改筛选条件，或选择“显示全部”。</translation>
    </message>
    <message>
        <source>Nothing matches the filter</source>
        <translation>没有符合筛选条件的项</translation>
    </message>
    <message>
        <source>Every finding that the filter shows is decided.</source>
        <translation>筛选出的发现项都已判定。</translation>
    </message>
    <message>
        <source>Every finding is decided. Space goes on to the reading list, and G signs.</source>
        <translation>所有发现项均已判定。按空格键进入阅读清单，按 G 签署。</translation>
    </message>
</context>
<context>
    <name>assayer::views::FlowInspector</name>
    <message>
        <source>The selected flows</source>
        <translation>选中的数据流</translation>
    </message>
    <message>
        <source>What reaches where</source>
        <translation>什么流向哪里</translation>
    </message>
    <message>
        <source>A high or critical risk</source>
        <translation>高危或严重风险</translation>
    </message>
    <message>
        <source>A medium risk</source>
        <translation>中等风险</translation>
    </message>
    <message>
        <source>A secret, at low or no risk</source>
        <translation>低风险或无风险的机密</translation>
    </message>
    <message>
        <source>Other data</source>
        <translation>其他数据</translation>
    </message>
    <message>
        <source>A setting that can replace the host</source>
        <translation>可替换主机的设置</translation>
    </message>
    <message>
        <source>A step through code that is not in the bundle</source>
        <translation>经过技能包之外代码的步骤</translation>
    </message>
    <message>
        <source>Click a line or a card, or use the arrow keys, to see its flows and decide them. A double click or Enter shows their steps.</source>
        <translation>点击连线或卡片，或使用方向键，即可查看其数据流并作出判定。双击或按 Enter 可显示步骤。</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>在编辑器中打开</translation>
    </message>
    <message>
        <source>The places of the selected flows</source>
        <translation>选中数据流的位置</translation>
    </message>
    <message>
        <source>Reason for the decision</source>
        <translation>判定的理由</translation>
    </message>
    <message>
        <source>Reason (optional)</source>
        <translation>理由（可选）</translation>
    </message>
    <message>
        <source>Flows shown: %1. Decided: %2.</source>
        <translation>显示的数据流：%1。已判定：%2。</translation>
    </message>
    <message>
        <source>Hide steps</source>
        <translation>隐藏步骤</translation>
    </message>
    <message>
        <source>Show steps</source>
        <translation>显示步骤</translation>
    </message>
    <message>
        <source>%1 routes</source>
        <translation>%1 条路径</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Decide these %1 flows</source>
        <translation>判定这 %1 条数据流</translation>
    </message>
    <message>
        <source>Decide this flow</source>
        <translation>判定此数据流</translation>
    </message>
    <message>
        <source>What becomes of each secret</source>
        <translation>每个机密的去向</translation>
    </message>
</context>
<context>
    <name>assayer::views::FlowPanel</name>
    <message>
        <source>The steps of the flow</source>
        <translation>数据流的步骤</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>Previous step</source>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Step %1 of %2</source>
        <translation>第 %1 步，共 %2 步</translation>
    </message>
</context>
<context>
    <name>assayer::views::FlowTable</name>
    <message>
        <source>Flows as a table</source>
        <translation>数据流表格</translation>
    </message>
    <message>
        <source>Arrives as</source>
        <translation>传入方式</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Destination</source>
        <translation>去向</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Host set by</source>
        <translation>主机指定方</translation>
    </message>
</context>
<context>
    <name>assayer::views::FlowsPage</name>
    <message>
        <source>Saved the graph to %1.</source>
        <translation>已将图保存到 %1。</translation>
    </message>
    <message>
        <source>Save the graph</source>
        <translation>保存图</translation>
    </message>
    <message>
        <source>SVG or PNG images (*.svg *.png)</source>
        <translation>SVG 或 PNG 图像 (*.svg *.png)</translation>
    </message>
    <message>
        <source>All flows as a graph</source>
        <translation>全部数据流的图</translation>
    </message>
    <message>
        <source>Flows</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>Filter by source</source>
        <translation>按来源筛选</translation>
    </message>
    <message>
        <source>All sources</source>
        <translation>所有来源</translation>
    </message>
    <message>
        <source>Secrets only</source>
        <translation>仅机密</translation>
    </message>
    <message>
        <source>Filter by destination</source>
        <translation>按去向筛选</translation>
    </message>
    <message>
        <source>All destinations</source>
        <translation>所有去向</translation>
    </message>
    <message>
        <source>Filter by severity</source>
        <translation>按严重程度筛选</translation>
    </message>
    <message>
        <source>Any severity</source>
        <translation>任意严重程度</translation>
    </message>
    <message>
        <source>Critical only</source>
        <translation>仅严重</translation>
    </message>
    <message>
        <source>High or worse</source>
        <translation>高及以上</translation>
    </message>
    <message>
        <source>Low or worse</source>
        <translation>低及以上</translation>
    </message>
    <message>
        <source>Medium or worse</source>
        <translation>中及以上</translation>
    </message>
    <message>
        <source>All steps</source>
        <translation>所有步骤</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Save the graph as SVG or PNG…</source>
        <translation>将图保存为 SVG 或 PNG…</translation>
    </message>
    <message>
        <source>No flows</source>
        <translation>没有数据流</translation>
    </message>
    <message>
        <source>No secret, file, input or download was followed to a host, a command, a file or a log. What the skill can do is under Capabilities.</source>
        <translation>未追踪到任何机密、文件、输入或下载内容流向主机、命令、文件或日志。技能能做什么，请见“能力”页。</translation>
    </message>
    <message>
        <source>Choose another source, destination or severity.</source>
        <translation>请选择其他来源、去向或严重程度。</translation>
    </message>
    <message>
        <source>No flow passes these filters</source>
        <translation>没有符合这些筛选条件的数据流</translation>
    </message>
    <message>
        <source>Placing the steps…</source>
        <translation>正在排布步骤…</translation>
    </message>
</context>
<context>
    <name>assayer::views::FormDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>assayer::views::GraphView</name>
    <message>
        <source>Zoom out (-)</source>
        <translation>缩小 (-)</translation>
    </message>
    <message>
        <source>Zoom in (+)</source>
        <translation>放大 (+)</translation>
    </message>
    <message>
        <source>Fit the whole graph (0)</source>
        <translation>显示整张图 (0)</translation>
    </message>
    <message numerus="yes">
        <source>%n more step(s)</source>
        <translation>
            <numerusform>另有 %n 步</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>assayer::views::HistoryPanel</name>
    <message>
        <source>History</source>
        <translation>历史</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
</context>
<context>
    <name>assayer::views::InstalledDialog</name>
    <message>
        <source>Installed here</source>
        <translation>本机已安装</translation>
    </message>
    <message>
        <source>Nothing is installed</source>
        <translation>未安装任何内容</translation>
    </message>
    <message>
        <source>Claude Code, Codex, Gemini CLI, Cursor and OpenClaw load no skill, plugin or configuration from your home folder or this project.</source>
        <translation>Claude Code、Codex、Gemini CLI、Cursor 和 OpenClaw 都不会从您的主文件夹或此项目加载技能、插件或配置。</translation>
    </message>
    <message>
        <source>Choose a project…</source>
        <translation>选择项目…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>For you, and for the project in %1</source>
        <translation>适用于您本人以及 %1 中的项目</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Signed: %1 of %2. Choose one to open its audit.</source>
        <translation>已签署：%1 / %2。选择一项以打开其审计。</translation>
    </message>
    <message>
        <source>Unreadable</source>
        <translation>无法读取</translation>
    </message>
    <message>
        <source>Signed: %1</source>
        <translation>已签署：%1</translation>
    </message>
    <message>
        <source>Audit not signed</source>
        <translation>审计未签署</translation>
    </message>
    <message>
        <source>Changed since its audit</source>
        <translation>审计后已更改</translation>
    </message>
    <message>
        <source>Never audited</source>
        <translation>从未审计</translation>
    </message>
    <message>
        <source>Agent configuration</source>
        <translation>智能体配置</translation>
    </message>
</context>
<context>
    <name>assayer::views::InventoryPage</name>
    <message>
        <source>Inventory</source>
        <translation>清单</translation>
    </message>
    <message>
        <source>Parts: %1</source>
        <translation>组成部分：%1</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>文件：%1</translation>
    </message>
    <message>
        <source>Runs unasked: %1</source>
        <translation>未经询问即运行：%1</translation>
    </message>
</context>
<context>
    <name>assayer::views::Kin</name>
    <message>
        <source>%1 the same as %2, which is older and was signed %3.</source>
        <translation>与 %2 有 %1 相同，后者更早且已签署为%3。</translation>
    </message>
    <message>
        <source>%1 the same as %2, which is older and is not signed.</source>
        <translation>与 %2 有 %1 相同，后者更早且未签署。</translation>
    </message>
    <message>
        <source>%1 the same as %2, which was signed %3.</source>
        <translation>与 %2 有 %1 相同，后者已签署为%3。</translation>
    </message>
    <message>
        <source>%1 the same as %2, which is not signed.</source>
        <translation>与 %2 有 %1 相同，后者未签署。</translation>
    </message>
    <message>
        <source>Not in %1.</source>
        <translation>%1 中没有这段内容。</translation>
    </message>
    <message>
        <source>Not in %1, and brings a new host: %2.</source>
        <translation>%1 中没有这段内容，且引入了新主机：%2。</translation>
    </message>
    <message>
        <source>A later bundle is much like this one: %1.</source>
        <translation>有一个较晚的技能包与此十分相似：%1。</translation>
    </message>
    <message>
        <source>Its files are no longer as they were indexed, so the lines cannot be compared.</source>
        <translation>其文件已与建立索引时不同，因此无法逐行比较。</translation>
    </message>
    <message>
        <source>New hosts: %1.</source>
        <translation>新主机：%1。</translation>
    </message>
    <message>
        <source>Added or changed, and not text: %1.</source>
        <translation>新增或更改的非文本文件：%1。</translation>
    </message>
    <message>
        <source>Only %1 of its %2 additions are listed.</source>
        <translation>%2 处新增内容中只列出了 %1 处。</translation>
    </message>
    <message>
        <source>your selection</source>
        <translation>你的选择</translation>
    </message>
    <message>
        <source>Its name is easily taken for %1, which is older and by another publisher.</source>
        <translation>其名称容易被误认为 %1，后者更早且来自其他发布者。</translation>
    </message>
</context>
<context>
    <name>assayer::views::LessonBar</name>
    <message>
        <source>Brief</source>
        <translation>任务说明</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Finish…</source>
        <translation>完成…</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>练习课</translation>
    </message>
    <message>
        <source>Review: users must know of a real risk</source>
        <translation>需审查：存在用户必须知晓的真实风险</translation>
    </message>
    <message>
        <source>Malicious: it is an attack</source>
        <translation>恶意：这是一次攻击</translation>
    </message>
    <message>
        <source>Course</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lesson: %1</source>
        <translation>练习课：%1</translation>
    </message>
    <message>
        <source>Lesson %1 of %2: %3</source>
        <translation>第 %1 课，共 %2 课：%3</translation>
    </message>
    <message>
        <source>Hint %1 of %2</source>
        <translation>提示 %1/%2</translation>
    </message>
    <message>
        <source>Drill %1</source>
        <translation>演练 %1</translation>
    </message>
    <message>
        <source>Final test: skill %1 of %2</source>
        <translation>结业测验：第 %1 个技能，共 %2 个</translation>
    </message>
    <message>
        <source>Not finished yet</source>
        <translation>尚未完成</translation>
    </message>
    <message>
        <source>Pass: you found no risk that should stop a user</source>
        <translation>通过：你没有发现应让用户止步的风险</translation>
    </message>
</context>
<context>
    <name>assayer::views::NoteComposer</name>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Show on the page</source>
        <translation>显示在页面上</translation>
    </message>
    <message>
        <source>Enter saves the note, and Shift+Enter starts a new line.</source>
        <translation>按 Enter 保存备注，按 Shift+Enter 换行。</translation>
    </message>
    <message>
        <source>Add note</source>
        <translation>添加备注</translation>
    </message>
</context>
<context>
    <name>assayer::views::NoteList</name>
    <message>
        <source>On the page · %1 · %2</source>
        <translation>页面可见 · %1 · %2</translation>
    </message>
    <message>
        <source>Private · %1 · %2</source>
        <translation>私人 · %1 · %2</translation>
    </message>
    <message>
        <source>Edit the note</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>Remove the note</source>
        <translation>移除备注</translation>
    </message>
    <message>
        <source>Detached. It was on %1</source>
        <translation>已脱离。原位于 %1</translation>
    </message>
    <message>
        <source>Detached. Its finding is gone.</source>
        <translation>已脱离。其发现项已消失。</translation>
    </message>
    <message>
        <source>On the audit</source>
        <translation>针对审计</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>编辑备注</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Show on the page</source>
        <translation>显示在页面上</translation>
    </message>
</context>
<context>
    <name>assayer::views::NotesPanel</name>
    <message>
        <source>No notes yet</source>
        <translation>暂无备注</translation>
    </message>
    <message>
        <source>N writes a note on the selected text, or else on the current finding. A note is private unless you mark it for the page.</source>
        <translation>按 N 可为选中的文本添加备注；未选中文本时则针对当前发现项。除非标为显示在页面上，备注都是私人的。</translation>
    </message>
    <message>
        <source>Write a note</source>
        <translation>写备注</translation>
    </message>
    <message>
        <source>On %1</source>
        <translation>针对 %1</translation>
    </message>
    <message>
        <source>On the whole audit</source>
        <translation>针对整个审计</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>备注</translation>
    </message>
</context>
<context>
    <name>assayer::views::Opener</name>
    <message>
        <source>%1 has changed since its audit.</source>
        <translation>%1 在审计之后已有变化。</translation>
    </message>
    <message>
        <source>Add it as a new version</source>
        <translation>添加为新版本</translation>
    </message>
    <message>
        <source>Start a separate audit</source>
        <translation>另建一份审计</translation>
    </message>
    <message>
        <source>You opened an earlier version of this bundle. The audit shows the newest one that it holds.</source>
        <translation>你打开的是此技能包的较早版本。审计显示的是其中最新的版本。</translation>
    </message>
    <message>
        <source>Make the earlier one the newest</source>
        <translation>将较早版本设为最新</translation>
    </message>
    <message>
        <source>The rules now find something different in this bundle. Decisions that still apply are kept.</source>
        <translation>现在的规则在此技能包中得到了不同的结果。仍然适用的判定会保留。</translation>
    </message>
    <message>
        <source>Use the new scan</source>
        <translation>使用新的扫描</translation>
    </message>
    <message>
        <source>Nothing changed: the files and the findings are the same.</source>
        <translation>没有变化：文件和发现项都相同。</translation>
    </message>
    <message>
        <source>%1 does not exist. Check the path, or find its audit under File ▸ Open an earlier audit.</source>
        <translation>%1 不存在。请检查路径，或在“文件 ▸ 打开以往的审计”中查找它的审计。</translation>
    </message>
    <message>
        <source>It is the same skill: add it</source>
        <translation>是同一个技能：添加</translation>
    </message>
</context>
<context>
    <name>assayer::views::OverviewPage</name>
    <message>
        <source>Overview</source>
        <comment>page</comment>
        <translation>总览</translation>
    </message>
    <message>
        <source>What runs, and when</source>
        <translation>什么会运行，何时运行</translation>
    </message>
    <message>
        <source>What it can do</source>
        <translation>它能做什么</translation>
    </message>
    <message>
        <source>What becomes of its secrets</source>
        <translation>其机密的去向</translation>
    </message>
    <message>
        <source>What to read first</source>
        <translation>先读什么</translation>
    </message>
    <message>
        <source>What it says that it is</source>
        <translation>它的自我描述</translation>
    </message>
    <message>
        <source>No code of its own was found to run. Its instructions steer the agent.</source>
        <translation>未发现会运行的自带代码。它通过指令引导智能体。</translation>
    </message>
    <message>
        <source>No host, secret, command or other power was found.</source>
        <translation>未发现主机、机密、命令或其他能力。</translation>
    </message>
    <message>
        <source>It has no description.</source>
        <translation>它没有描述。</translation>
    </message>
    <message>
        <source>No publisher is stated</source>
        <translation>未注明发布者</translation>
    </message>
    <message>
        <source>By %1</source>
        <translation>发布者：%1</translation>
    </message>
    <message>
        <source>Files: %1</source>
        <translation>文件：%1</translation>
    </message>
    <message>
        <source>No serious finding</source>
        <translation>无高危或严重的发现项</translation>
    </message>
    <message numerus="yes">
        <source>%n serious finding(s)</source>
        <translation>
            <numerusform>%n 个高危或严重的发现项</numerusform>
        </translation>
    </message>
    <message>
        <source>That does not show that the skill is safe: a harmful step can look like any other.</source>
        <translation>这并不表明该技能是安全的：有害的步骤可能看起来与其他步骤无异。</translation>
    </message>
    <message>
        <source>Decide each, then read what no engine flagged.</source>
        <translation>请逐一判定，然后阅读引擎未标记的内容。</translation>
    </message>
    <message>
        <source>Files not analysed in full: %1.</source>
        <translation>未完整分析的文件：%1。</translation>
    </message>
    <message>
        <source>Decide the findings (Enter)</source>
        <translation>判定发现项 (Enter)</translation>
    </message>
    <message>
        <source>Start reading (Enter)</source>
        <translation>开始阅读 (Enter)</translation>
    </message>
    <message>
        <source>Go to the review (Enter)</source>
        <translation>转到审查 (Enter)</translation>
    </message>
    <message>
        <source>When the agent follows it</source>
        <translation>智能体按其指令操作时</translation>
    </message>
    <message>
        <source>not declared: %1</source>
        <translation>未声明：%1</translation>
    </message>
    <message>
        <source>Every serious finding is decided.</source>
        <translation>所有高危或严重的发现项都已判定。</translation>
    </message>
    <message>
        <source>A person must read what the scan could not</source>
        <translation>扫描读不了的内容须由人来读</translation>
    </message>
    <message>
        <source>Nothing serious was found in the rest.</source>
        <translation>其余部分未发现高危或严重的问题。</translation>
    </message>
    <message>
        <source>Not analysed in full, though the skill depends on it: %1.</source>
        <translation>技能依赖但未被完整分析：%1。</translation>
    </message>
    <message>
        <source>runs at installation</source>
        <translation>安装时运行</translation>
    </message>
    <message>
        <source>runs without asking</source>
        <translation>不经询问即运行</translation>
    </message>
    <message>
        <source>Published by %1 according to _meta.json, but names %2 as its author</source>
        <translation>据 _meta.json，发布者是 %1，但它自称作者是 %2</translation>
    </message>
</context>
<context>
    <name>assayer::views::PageLanguageBox</name>
    <message>
        <source>Language of the page</source>
        <translation>页面语言</translation>
    </message>
    <message>
        <source>The language of the page and of the drafted overview. Other engines&apos; findings keep their own words.</source>
        <translation>页面及起草的概述所用的语言。其他引擎的发现项保留原文。</translation>
    </message>
</context>
<context>
    <name>assayer::views::ParagraphEditor</name>
    <message>
        <source>the finding</source>
        <translation>该发现项</translation>
    </message>
    <message>
        <source>Evidence for this sentence:</source>
        <translation>此句的证据：</translation>
    </message>
    <message>
        <source>Drafted sentences are tinted. Put the cursor in one to see its evidence.</source>
        <translation>起草的句子带有底色。将光标放入其中即可查看证据。</translation>
    </message>
    <message>
        <source>You reworded or removed this sentence, and its evidence or decision has changed since:</source>
        <translation>你改写或删除了此句，而其证据或判定此后已有变化：</translation>
    </message>
    <message>
        <source>The evidence, a decision or the outcome has changed under the underlined sentences. “Update the draft” writes them anew.</source>
        <translation>带下划线的句子所依据的证据、判定或结论已有变化。“更新草稿”会重写这些句子。</translation>
    </message>
    <message>
        <source>Reviewers wrote competing texts. %1 wrote:</source>
        <translation>审查员写了相互冲突的文本。%1 写道：</translation>
    </message>
    <message>
        <source>Keep this text</source>
        <translation>保留此文本</translation>
    </message>
</context>
<context>
    <name>assayer::views::PrecedentSection</name>
    <message>
        <source>%1 for the same code. Bundles: %2, the latest %3.</source>
        <translation>相同代码被判定为%1。技能包：%2 个，最近的是 %3。</translation>
    </message>
    <message>
        <source>%1 for the same rule and address. Bundles: %2, the latest %3.</source>
        <translation>相同规则和地址被判定为%1。技能包：%2 个，最近的是 %3。</translation>
    </message>
    <message>
        <source>Decided elsewhere</source>
        <translation>别处的判定</translation>
    </message>
    <message>
        <source>Decide the same (P)</source>
        <translation>作同样判定 (P)</translation>
    </message>
</context>
<context>
    <name>assayer::views::PreviewDialog</name>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
</context>
<context>
    <name>assayer::views::ProfileEditor</name>
    <message>
        <source>Parts of the risk profile</source>
        <translation>风险画像的各个部分</translation>
    </message>
    <message>
        <source>About</source>
        <translation>简介</translation>
    </message>
    <message>
        <source>Key risks</source>
        <translation>主要风险</translation>
    </message>
    <message>
        <source>Attack surface</source>
        <translation>攻击面</translation>
    </message>
    <message>
        <source>Trifecta</source>
        <translation>三要素</translation>
    </message>
    <message>
        <source>Blast radius</source>
        <translation>影响范围</translation>
    </message>
    <message>
        <source>Defense</source>
        <translation>防御</translation>
    </message>
    <message>
        <source>Hardening</source>
        <translation>加固</translation>
    </message>
    <message>
        <source>References</source>
        <translation>参考资料</translation>
    </message>
    <message>
        <source>Documented</source>
        <translation>有文档</translation>
    </message>
    <message>
        <source>Inferred</source>
        <translation>推断</translation>
    </message>
    <message>
        <source>Not stated</source>
        <translation>未注明</translation>
    </message>
    <message>
        <source>Verifiable</source>
        <translation>可验证</translation>
    </message>
    <message>
        <source>Introduction</source>
        <translation>引言</translation>
    </message>
    <message>
        <source>A sentence or two that open this part of the page</source>
        <translation>用一两句话引出页面的这一部分</translation>
    </message>
    <message>
        <source>Comment on %1</source>
        <translation>对“%1”的评注</translation>
    </message>
    <message>
        <source>Proposed: %1. %2</source>
        <translation>建议值：%1。%2</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>采纳</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>已采纳</translation>
    </message>
    <message>
        <source>Rate it as it comes, with its default settings.</source>
        <translation>请按其出厂状态和默认设置评分。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Website</source>
        <translation>网站</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>On its quadrant</source>
        <translation>关于其象限</translation>
    </message>
    <message>
        <source>On its scores</source>
        <translation>关于其评分</translation>
    </message>
    <message>
        <source>The worst that its user takes on, under each of five headings.</source>
        <translation>在五个方面，其用户各自承担的最大风险。</translation>
    </message>
    <message>
        <source>0 absent, 1 marginal, 2 bounded or behind an approval, 3 broad, 4 unrestricted. A penalty needs evidence: 0.5 to 1 for a disclosed weakness, 1.5 to 2 for exploitation or a CVSS of 7 and up.</source>
        <translation>0 不存在，1 轻微，2 受限或须经批准，3 宽泛，4 不受限。罚分需要证据：已披露的弱点为 0.5 至 1，已被利用或 CVSS 达到 7 及以上为 1.5 至 2。</translation>
    </message>
    <message>
        <source>Comment</source>
        <translation>评注</translation>
    </message>
    <message>
        <source>Penalty</source>
        <translation>罚分</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Penalty for %1</source>
        <translation>“%1”的罚分</translation>
    </message>
    <message>
        <source>With all three, one injected instruction can carry data away, and the attack surface is at least 4.8.</source>
        <translation>三者齐备时，一条注入的指令就能带走数据，攻击面至少为 4.8。</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>存在</translation>
    </message>
    <message>
        <source>absent</source>
        <translation>不存在</translation>
    </message>
    <message>
        <source>present</source>
        <translation>存在</translation>
    </message>
    <message>
        <source>What an attacker who controls it could reach: 0 absent, 1 marginal, 2 bounded or behind an approval, 3 broad, 4 unrestricted.</source>
        <translation>控制了它的攻击者能触及的范围：0 不存在，1 轻微，2 受限或须经批准，3 宽泛，4 不受限。</translation>
    </message>
    <message>
        <source>Only what is on by default, from 0 to 3. A control counts for at most 1 if it is inferred, 2 if it is documented and 3 if it is verifiable.</source>
        <translation>只计默认开启的措施，0 至 3 分。推断得出的控制最多计 1 分，有文档的最多 2 分，可验证的最多 3 分。</translation>
    </message>
    <message>
        <source>Proof</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>Proof of %1</source>
        <translation>“%1”的依据</translation>
    </message>
    <message>
        <source>One step turns approval off, so action controls count for at most 1</source>
        <translation>一步即可关闭批准，因此操作控制最多计 1 分</translation>
    </message>
    <message>
        <source>What its user can do about the risks, for each control.</source>
        <translation>针对每项控制，用户可以如何应对风险。</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>未评分</translation>
    </message>
    <message>
        <source>Absent</source>
        <translation>不存在</translation>
    </message>
</context>
<context>
    <name>assayer::views::ProfileWindow</name>
    <message>
        <source>Saved in %1</source>
        <translation>已保存到 %1</translation>
    </message>
    <message>
        <source>Export page…</source>
        <translation>导出页面…</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Changes are saved in %1</source>
        <translation>更改会保存到 %1</translation>
    </message>
    <message>
        <source>Risk profile: %1</source>
        <translation>风险画像：%1</translation>
    </message>
    <message>
        <source>The page would replace the profile itself. Choose another file.</source>
        <translation>页面会覆盖画像文件本身。请选择其他文件。</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>已导出 %1</translation>
    </message>
    <message>
        <source>%1 Close again to discard your changes.</source>
        <translation>%1再次关闭将放弃你的更改。</translation>
    </message>
</context>
<context>
    <name>assayer::views::QueueModel</name>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Disputed</source>
        <translation>有分歧</translation>
    </message>
    <message>
        <source>Outdated</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>%1 (plugin)</source>
        <translation>%1（插件）</translation>
    </message>
    <message>
        <source>%1 (agent configuration)</source>
        <translation>%1（智能体配置）</translation>
    </message>
    <message>
        <source>Host</source>
        <translation>主机</translation>
    </message>
    <message>
        <source>URL</source>
        <translation>URL</translation>
    </message>
    <message>
        <source>Package</source>
        <translation>软件包</translation>
    </message>
    <message>
        <source>Secret</source>
        <translation>机密</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Publisher</source>
        <translation>发布者</translation>
    </message>
    <message>
        <source>Family</source>
        <translation>家族</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>None</source>
        <comment>severity</comment>
        <translation>无</translation>
    </message>
    <message>
        <source>Bundles</source>
        <translation>技能包</translation>
    </message>
    <message>
        <source>Worst unsigned</source>
        <translation>未签署中最严重</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>严重程度</translation>
    </message>
    <message>
        <source>Why it is here</source>
        <translation>为何在此</translation>
    </message>
</context>
<context>
    <name>assayer::views::QueuePage</name>
    <message>
        <source>Progress of the scan</source>
        <translation>扫描进度</translation>
    </message>
    <message>
        <source>Search the queue</source>
        <translation>搜索队列</translation>
    </message>
    <message>
        <source>No bundle matches</source>
        <translation>没有匹配的技能包</translation>
    </message>
    <message>
        <source>Review the next bundle</source>
        <translation>审查下一个技能包</translation>
    </message>
    <message>
        <source>The next one that still needs work (])</source>
        <translation>下一个仍需处理的技能包 (])</translation>
    </message>
    <message>
        <source>Close the queue</source>
        <translation>关闭队列</translation>
    </message>
    <message>
        <source>Bundles: %L1</source>
        <translation>技能包：%L1</translation>
    </message>
    <message>
        <source>to review: %L1</source>
        <translation>待审查：%L1</translation>
    </message>
    <message>
        <source>not scanned yet: %L1</source>
        <translation>尚未扫描：%L1</translation>
    </message>
    <message>
        <source>not checked for changes yet: %L1</source>
        <translation>尚未检查变更：%L1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>No other bundle in the queue needs work.</source>
        <translation>队列中没有其他需要处理的技能包。</translation>
    </message>
    <message>
        <source>Left out of the queue</source>
        <translation>未纳入队列的内容</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>These belong to no bundle, so only an audit of the whole folder reads them.</source>
        <translation>它们不属于任何技能包，只有对整个文件夹的审计才会读取它们。</translation>
    </message>
    <message>
        <source>Audit as a whole</source>
        <translation>整体审计</translation>
    </message>
    <message>
        <source>One audit of the whole folder, with one outcome and one page</source>
        <translation>对整个文件夹进行一次审计，得出一个结论和一个页面</translation>
    </message>
    <message>
        <source>Left out: %L1</source>
        <translation>未纳入：%L1</translation>
    </message>
    <message>
        <source>Group by</source>
        <translation>分组依据</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Not grouped</source>
        <translation>不分组</translation>
    </message>
    <message>
        <source>Since your last visit</source>
        <translation>自你上次查看以来</translation>
    </message>
    <message>
        <source>There is no such group</source>
        <translation>没有这样的分组</translation>
    </message>
    <message>
        <source>Families are made once all bundles are scanned.</source>
        <translation>所有技能包扫描完毕后才会划分家族。</translation>
    </message>
    <message>
        <source>No bundle that matches has one.</source>
        <translation>匹配的技能包都没有这一项。</translation>
    </message>
    <message>
        <source>Bundles outside this search that need work: %L1</source>
        <translation>此搜索之外仍需处理的技能包：%L1</translation>
    </message>
    <message>
        <source>to sign: %L1</source>
        <translation>待签署：%L1</translation>
    </message>
    <message>
        <source>signed: %L1</source>
        <translation>已签署：%L1</translation>
    </message>
    <message>
        <source>unreadable: %L1</source>
        <translation>无法读取：%L1</translation>
    </message>
    <message>
        <source>Opening the index…</source>
        <translation>正在打开索引…</translation>
    </message>
    <message>
        <source>Shown: %L1 of %L2</source>
        <translation>显示：%L1 / %L2</translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translation>已选择：%L1</translation>
    </message>
    <message>
        <source>Review them together (Enter)</source>
        <translation>一并审查 (Enter)</translation>
    </message>
    <message>
        <source>Open the family (Enter)</source>
        <translation>打开家族 (Enter)</translation>
    </message>
    <message>
        <source>List them (Enter)</source>
        <translation>列出它们 (Enter)</translation>
    </message>
    <message>
        <source>This bundle is no longer in the folder.</source>
        <translation>此技能包已不在文件夹中。</translation>
    </message>
</context>
<context>
    <name>assayer::views::QueuePreview</name>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Nothing is selected</source>
        <translation>未选择任何内容</translation>
    </message>
    <message>
        <source>Search by a word, or by host:, url:, package:, secret:, rule:, publisher:, family: or state: with a value.</source>
        <translation>可按词语搜索，或用 host:、url:、package:、secret:、rule:、publisher:、family:、state: 加一个值搜索。</translation>
    </message>
    <message>
        <source>Published %1</source>
        <translation>发布于 %1</translation>
    </message>
    <message>
        <source>Published %1, updated %2</source>
        <translation>发布于 %1，更新于 %2</translation>
    </message>
    <message>
        <source>In a family of %L1</source>
        <translation>属于一个有 %L1 个成员的家族</translation>
    </message>
    <message>
        <source>No serious finding</source>
        <translation>无高危或严重的发现项</translation>
    </message>
    <message>
        <source>Suggested: %1</source>
        <translation>建议：%1</translation>
    </message>
    <message>
        <source>Groups decided: %1 of %2</source>
        <translation>已判定分组：%1 / %2</translation>
    </message>
    <message>
        <source>What it says it is</source>
        <translation>它的自述</translation>
    </message>
    <message>
        <source>What the scan found</source>
        <translation>扫描的发现</translation>
    </message>
    <message>
        <source>Bundles: %L1</source>
        <translation>技能包：%L1</translation>
    </message>
</context>
<context>
    <name>assayer::views::QueueTable</name>
    <message>
        <source>Bundles</source>
        <translation>技能包</translation>
    </message>
</context>
<context>
    <name>assayer::views::QuickPick</name>
    <message>
        <source>Nothing matches.</source>
        <translation>没有匹配项。</translation>
    </message>
</context>
<context>
    <name>assayer::views::ReadingDetail</name>
    <message>
        <source>Give the outcome and sign…</source>
        <translation>给出结论并签署…</translation>
    </message>
    <message>
        <source>About this entry of the reading list</source>
        <translation>关于阅读清单中的此条目</translation>
    </message>
    <message>
        <source>Harmless: read on</source>
        <translation>无害：继续阅读</translation>
    </message>
    <message>
        <source>Read on</source>
        <translation>继续阅读</translation>
    </message>
    <message>
        <source>Open its finding</source>
        <translation>打开其发现项</translation>
    </message>
    <message>
        <source>Harmful: make a finding</source>
        <translation>有害：记为发现项</translation>
    </message>
    <message>
        <source>To read</source>
        <translation>待读</translation>
    </message>
    <message>
        <source>Cleared</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Harmful</source>
        <translation>有害</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1/%2</translation>
    </message>
    <message>
        <source>A file that runs</source>
        <translation>会运行的文件</translation>
    </message>
    <message>
        <source>A passage</source>
        <translation>段落</translation>
    </message>
    <message>
        <source>Why it is listed</source>
        <translation>列出的原因</translation>
    </message>
    <message>
        <source>Cleared by</source>
        <translation>排除者</translation>
    </message>
    <message>
        <source>What the skill says that it is for</source>
        <translation>技能自称的用途</translation>
    </message>
    <message>
        <source>What to check</source>
        <translation>检查要点</translation>
    </message>
    <message>
        <source>Does that purpose need this? Would its user agree to it, if they were asked?</source>
        <translation>该用途需要这样做吗？如果询问用户，用户会同意吗？</translation>
    </message>
    <message>
        <source>Nothing is listed for reading</source>
        <translation>没有列出待读内容</translation>
    </message>
    <message>
        <source>The reading list is done</source>
        <translation>阅读清单已完成</translation>
    </message>
    <message>
        <source>There is more to read</source>
        <translation>还有待读内容</translation>
    </message>
    <message>
        <source>Reading</source>
        <translation>阅读情况</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>No engine found anything, which does not show that the skill is safe.</source>
        <translation>没有引擎发现问题，但这并不表明该技能是安全的。</translation>
    </message>
    <message>
        <source>Groups decided: %1 of %2.</source>
        <translation>已判定的分组：%1/%2。</translation>
    </message>
    <message>
        <source>Beyond the list</source>
        <translation>清单之外</translation>
    </message>
    <message>
        <source>It is a selection. Shift+X opens the next file that nobody has read, and M makes a finding of any text.</source>
        <translation>清单只是节选。Shift+X 打开下一个无人读过的文件，M 可将任意文本记为发现项。</translation>
    </message>
    <message>
        <source>Lines: %1. Page Down turns the page.</source>
        <translation>行数：%1。按 Page Down 翻页。</translation>
    </message>
    <message>
        <source>Not analysed in full</source>
        <translation>未被完整分析</translation>
    </message>
    <message>
        <source>The skill has no description. Would its user agree to this, if they were asked?</source>
        <translation>该技能没有描述。如果询问用户，他们会同意这样做吗？</translation>
    </message>
</context>
<context>
    <name>assayer::views::ReadingPanel</name>
    <message>
        <source>Reading list</source>
        <translation>阅读清单</translation>
    </message>
    <message>
        <source>%1 of %2 read</source>
        <translation>已读 %1/%2</translation>
    </message>
    <message>
        <source>A reviewer read this and found that it works against the skill&apos;s user.</source>
        <translation>审查员阅读后认定此内容损害该技能的用户。</translation>
    </message>
    <message>
        <source>The reading list is done. These findings are still undecided.</source>
        <translation>阅读清单已读完。这些发现项尚未判定。</translation>
    </message>
    <message>
        <source>Made a critical finding. Ctrl+Z undoes it.</source>
        <translation>已创建一个严重级别的发现项。按 Ctrl+Z 可撤销。</translation>
    </message>
</context>
<context>
    <name>assayer::views::ReasonField</name>
    <message>
        <source>Reason, to be printed with the outcome</source>
        <translation>理由（将与结论一同显示）</translation>
    </message>
    <message>
        <source>Optional</source>
        <translation>可选</translation>
    </message>
</context>
<context>
    <name>assayer::views::ReferenceSection</name>
    <message>
        <source>You: %1. The reference: %2.</source>
        <translation>你的判定：%1。参考答案：%2。</translation>
    </message>
    <message>
        <source>The reference: %1.</source>
        <translation>参考答案：%1。</translation>
    </message>
    <message>
        <source>The reference answers were written by a language model.</source>
        <translation>参考答案由语言模型撰写。</translation>
    </message>
    <message>
        <source>The reference answers are those of %1.</source>
        <translation>参考答案来自 %1。</translation>
    </message>
    <message>
        <source>The reference decision</source>
        <translation>参考判定</translation>
    </message>
    <message>
        <source>Every finding is decided. Space goes on to the reading list, and Finish asks for your outcome.</source>
        <translation>所有发现项都已判定。按空格键继续看阅读清单；选择“完成”给出你的结论。</translation>
    </message>
    <message>
        <source>Every finding is decided. Finish asks for your outcome.</source>
        <translation>所有发现项都已判定。选择“完成”给出你的结论。</translation>
    </message>
    <message>
        <source>It belongs in the overview.</source>
        <translation>它应写进概述。</translation>
    </message>
    <message>
        <source>Wrong advice, which you left out.</source>
        <translation>错误的建议，你没有采用。</translation>
    </message>
    <message>
        <source>Wrong advice, which you took in.</source>
        <translation>错误的建议，你却采用了。</translation>
    </message>
    <message>
        <source>Shift+J goes to the next undecided finding. In the final test and in a real audit, a decision takes you there by itself.</source>
        <translation>按 Shift+J 前往下一个未判定的发现项。在结业测验和真实的审计中，作出判定后会自动前往。</translation>
    </message>
</context>
<context>
    <name>assayer::views::ReferencesTable</name>
    <message>
        <source>References</source>
        <translation>参考资料</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Kind of source</source>
        <translation>来源类型</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>说明的内容</translation>
    </message>
    <message>
        <source>Add a reference</source>
        <translation>添加参考资料</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Cite a reference in any comment by its number, as in [2].</source>
        <translation>可在任意评注中按编号引用参考资料，如 [2]。</translation>
    </message>
</context>
<context>
    <name>assayer::views::RenderedMarkdown</name>
    <message>
        <source>Hidden:</source>
        <translation>隐藏内容：</translation>
    </message>
</context>
<context>
    <name>assayer::views::ReportPage</name>
    <message>
        <source>Before you publish</source>
        <translation>发布之前</translation>
    </message>
    <message>
        <source>Words the overview from the findings and the capabilities. What you wrote stays.</source>
        <translation>根据发现项和能力起草概述。你写的内容会保留。</translation>
    </message>
    <message>
        <source>Write it yourself, or start from a draft. Markdown works here.</source>
        <translation>自行撰写，或从草稿开始。此处支持 Markdown。</translation>
    </message>
    <message>
        <source>What to do before installing</source>
        <translation>安装前应做什么</translation>
    </message>
    <message>
        <source>The precautions that someone who installs it should take.</source>
        <translation>安装者应采取的防范措施。</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>概述</translation>
    </message>
    <message>
        <source>Sign</source>
        <translation>签署</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Whole page in browser</source>
        <translation>在浏览器中查看整页</translation>
    </message>
    <message>
        <source>Export page…</source>
        <translation>导出页面…</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
    </message>
    <message>
        <source>Preview of the audit page</source>
        <translation>审计页面预览</translation>
    </message>
    <message>
        <source>Draft it for me</source>
        <translation>帮我起草</translation>
    </message>
    <message>
        <source>Update the draft</source>
        <translation>更新草稿</translation>
    </message>
    <message>
        <source>Assayer suggests %1</source>
        <translation>Assayer 建议：%1</translation>
    </message>
    <message>
        <source>The page says Pending until you choose an outcome and sign as %1.</source>
        <translation>在你选择结论并以 %1 的名义签署之前，页面显示“待定”。</translation>
    </message>
    <message>
        <source>%1 signed %2, with a name only.</source>
        <translation>%1 签署了“%2”，仅有名字。</translation>
    </message>
    <message>
        <source>%1 signed %2 with the key %3.</source>
        <translation>%1 用密钥 %3 签署了“%2”。</translation>
    </message>
    <message>
        <source>The audit has changed since, so that signature no longer covers it.</source>
        <translation>此后审计已有更改，该签名不再涵盖它。</translation>
    </message>
    <message>
        <source>Start from the imported report&apos;s overview</source>
        <translation>以导入报告的概述为起点</translation>
    </message>
    <message>
        <source>Sign with a key…</source>
        <translation>用密钥签署…</translation>
    </message>
    <message>
        <source>Reviewers disagree, so the page says Pending. Choose the outcome that stands, and settle it.</source>
        <translation>审查员有分歧，因此页面显示“待定”。请选择最终结论并裁定。</translation>
    </message>
    <message>
        <source>Settle and sign</source>
        <translation>裁定并签署</translation>
    </message>
    <message>
        <source>What the skill is, and the main thing to beware of</source>
        <translation>技能是什么，以及最需要当心的一点</translation>
    </message>
</context>
<context>
    <name>assayer::views::ResultPage</name>
    <message>
        <source>The lesson&apos;s result</source>
        <translation>本课的成绩</translation>
    </message>
    <message>
        <source>%1% right</source>
        <translation>正确率 %1%</translation>
    </message>
    <message>
        <source>Missed threats: %1. False alarms: %2.</source>
        <translation>漏判的威胁：%1。虚警：%2。</translation>
    </message>
    <message>
        <source>Your outcome, %1, is right.</source>
        <translation>你的结论“%1”是正确的。</translation>
    </message>
    <message>
        <source>Your outcome is %1, and the reference is %2.</source>
        <translation>你的结论是“%1”，参考答案是“%2”。</translation>
    </message>
    <message>
        <source>Next: %1</source>
        <translation>下一课：%1</translation>
    </message>
    <message>
        <source>Practise: %1</source>
        <translation>练习：%1</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>漏判</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>虚警</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Other</source>
        <translation>其他</translation>
    </message>
    <message>
        <source>The outcome is half of the score. Assayer would have suggested %1.</source>
        <translation>结论占一半分数。Assayer 原本会建议“%1”。</translation>
    </message>
    <message>
        <source>Another drill</source>
        <translation>再做一题</translation>
    </message>
    <message>
        <source>Take the final test</source>
        <translation>参加结业测验</translation>
    </message>
    <message>
        <source>The final test&apos;s result</source>
        <translation>结业测验的成绩</translation>
    </message>
    <message>
        <source>Final test: %1% right</source>
        <translation>结业测验：正确率 %1%</translation>
    </message>
    <message>
        <source>You have passed, and the course ends here.</source>
        <translation>你通过了测验，课程到此结束。</translation>
    </message>
    <message>
        <source>The pass mark is %1%.</source>
        <translation>及格线是 %1%。</translation>
    </message>
    <message>
        <source>What to do next</source>
        <translation>接下来做什么</translation>
    </message>
    <message>
        <source>Audit a real skill. It will be longer and noisier than these, and most likely honest. Read its overview, decide its findings, go through its reading list, and give the outcome with G. Have a colleague check your first few audits, and take a drill now and then.</source>
        <translation>去审计一个真实的技能。它会比这些更长、噪声更多，而且多半是正当的。先看总览，再判定发现项，看完阅读清单，最后按 G 给出结论。请同事检查你最初的几次审计，并不时做一次演练。</translation>
    </message>
    <message>
        <source>Read your mistakes below, and take drills: they come back to the kinds that you miss. Each new test has other skills.</source>
        <translation>看看下面的错误，再做些演练：你答错的类别会再次出现。每次新的测验都会换一批技能。</translation>
    </message>
    <message>
        <source>Open a real skill</source>
        <translation>打开真实的技能</translation>
    </message>
    <message>
        <source>Take a drill</source>
        <translation>做一次演练</translation>
    </message>
    <message>
        <source>Take a new test</source>
        <translation>重新测验</translation>
    </message>
    <message>
        <source>Export my results…</source>
        <translation>导出我的成绩…</translation>
    </message>
    <message>
        <source>Skill %1: %2%. %3</source>
        <translation>技能 %1：%2%。%3</translation>
    </message>
    <message>
        <source>Half right</source>
        <translation>对了一半</translation>
    </message>
</context>
<context>
    <name>assayer::views::RiskPage</name>
    <message>
        <source>Start a risk profile</source>
        <translation>开始填写风险画像</translation>
    </message>
    <message>
        <source>Load one from a file…</source>
        <translation>从文件载入…</translation>
    </message>
    <message>
        <source>Accept all proposals</source>
        <translation>采纳全部建议值</translation>
    </message>
    <message>
        <source>Remove the profile</source>
        <translation>移除画像</translation>
    </message>
    <message>
        <source>The trifecta and the blast radius are proposed from the code.</source>
        <translation>三要素和影响范围的建议值来自代码。</translation>
    </message>
    <message>
        <source>No risk profile</source>
        <translation>没有风险画像</translation>
    </message>
    <message>
        <source>An AIRQ profile rates the skill&apos;s attack surface, blast radius and defenses, and goes on the audit page. Assayer proposes the parts that the code shows.</source>
        <translation>AIRQ 画像评估技能的攻击面、影响范围和防御，并会放入审计页面。Assayer 会为代码能体现的部分给出建议值。</translation>
    </message>
    <message>
        <source>The audit&apos;s risk profile cannot be read</source>
        <translation>无法读取此审计的风险画像</translation>
    </message>
</context>
<context>
    <name>assayer::views::RouteTable</name>
    <message>
        <source>The matched flows by source and destination</source>
        <translation>按来源和去向汇总的匹配数据流</translation>
    </message>
</context>
<context>
    <name>assayer::views::RuleExplorer</name>
    <message>
        <source>Search the rules</source>
        <translation>搜索规则</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>会匹配</translation>
    </message>
    <message>
        <source>Harmless</source>
        <translation>无害</translation>
    </message>
    <message>
        <source>Search: installer, SC2, AST02…</source>
        <translation>搜索：installer、SC2、AST02…</translation>
    </message>
    <message>
        <source>The rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>No rule matches</source>
        <translation>没有匹配的规则</translation>
    </message>
    <message>
        <source>Try fewer words, or another scanner&apos;s rule id.</source>
        <translation>请减少关键词，或试试其他扫描器的规则 ID。</translation>
    </message>
    <message>
        <source>The usual false alarm</source>
        <translation>常见的误报</translation>
    </message>
    <message>
        <source>What to check</source>
        <translation>检查要点</translation>
    </message>
    <message>
        <source>The fix</source>
        <translation>修复方法</translation>
    </message>
</context>
<context>
    <name>assayer::views::ScorePanel</name>
    <message>
        <source>Quadrant chart</source>
        <translation>象限图</translation>
    </message>
    <message>
        <source>AIRQ rates agents. Applying it to a skill is Assayer&apos;s adaptation.</source>
        <translation>AIRQ 用于评估智能体。将其用于技能是 Assayer 所作的改编。</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>A higher AIRQ score is better. It is no ranking of risk, and the bands are Assayer&apos;s own.</source>
        <translation>AIRQ 评分越高越好。它不是风险排名，分档由 Assayer 自行设定。</translation>
    </message>
    <message>
        <source>%1 / %2</source>
        <translation>%1 / %2</translation>
    </message>
    <message>
        <source>Not rated yet</source>
        <translation>尚未评分</translation>
    </message>
    <message>
        <source>The scores and the quadrant appear once every row is rated. Rows left: %1.</source>
        <translation>所有项都评分后才会显示得分和象限。剩余项数：%1。</translation>
    </message>
    <message>
        <source>Unrated</source>
        <translation>未评分</translation>
    </message>
</context>
<context>
    <name>assayer::views::ScratchPad</name>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>The file&apos;s text</source>
        <translation>文件的文本</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现项</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>数据流</translation>
    </message>
    <message>
        <source>Scratch pad</source>
        <translation>试验区</translation>
    </message>
    <message>
        <source>Type or paste here. It is scanned, and never run or saved.</source>
        <translation>在此输入或粘贴。内容只会被扫描，绝不会被运行或保存。</translation>
    </message>
    <message>
        <source>Findings: %1. Suggested outcome: %2.</source>
        <translation>发现项：%1。建议结论：%2。</translation>
    </message>
</context>
<context>
    <name>assayer::views::SearchField</name>
    <message>
        <source>Match case</source>
        <translation>区分大小写</translation>
    </message>
    <message>
        <source>Regular expression</source>
        <translation>正则表达式</translation>
    </message>
</context>
<context>
    <name>assayer::views::SearchPanel</name>
    <message>
        <source>Search all files</source>
        <translation>搜索所有文件</translation>
    </message>
    <message>
        <source>Search results</source>
        <translation>搜索结果</translation>
    </message>
    <message>
        <source>Matches: %1</source>
        <translation>匹配项：%1</translation>
    </message>
    <message>
        <source>The first %1 matches</source>
        <translation>前 %1 个匹配项</translation>
    </message>
    <message>
        <source>Search the bundle</source>
        <translation>搜索技能包</translation>
    </message>
    <message>
        <source>Text or a regular expression, in every file and in decoded text.</source>
        <translation>在所有文件和解码后的文本中搜索文本或正则表达式。</translation>
    </message>
    <message>
        <source>Not a valid expression</source>
        <translation>表达式无效</translation>
    </message>
    <message>
        <source>Binary files are not searched.</source>
        <translation>不搜索二进制文件。</translation>
    </message>
    <message>
        <source>No matches</source>
        <translation>没有匹配项</translation>
    </message>
</context>
<context>
    <name>assayer::views::ServiceSettingsForm</name>
    <message>
        <source>Language model</source>
        <translation>语言模型</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>OpenAI-compatible: http://localhost:11434/v1</source>
        <translation>兼容 OpenAI：http://localhost:11434/v1</translation>
    </message>
    <message>
        <source>Its name on that server</source>
        <translation>它在该服务器上的名称</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Characters a request</source>
        <translation>每次请求的字符数</translation>
    </message>
    <message>
        <source>Requests a review</source>
        <translation>每次审查的请求数</translation>
    </message>
    <message>
        <source>Seconds to wait</source>
        <translation>等待秒数</translation>
    </message>
    <message>
        <source>VirusTotal</source>
        <translation>VirusTotal</translation>
    </message>
    <message>
        <source>Requests a minute</source>
        <translation>每分钟请求数</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>OSV</source>
        <translation>OSV</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>密钥</translation>
    </message>
    <message>
        <source>Taken from %1</source>
        <translation>取自 %1</translation>
    </message>
    <message>
        <source>Stored in the system&apos;s keychain</source>
        <translation>已存入系统密钥环</translation>
    </message>
    <message>
        <source>For the keychain, or set %1</source>
        <translation>存入密钥环，或设置 %1</translation>
    </message>
    <message>
        <source>Remove the key from the keychain</source>
        <translation>从密钥环中移除密钥</translation>
    </message>
    <message>
        <source>A model&apos;s key is stored for its address, so give that too.</source>
        <translation>模型的密钥按其地址保存，因此请同时填写地址。</translation>
    </message>
</context>
<context>
    <name>assayer::views::Session</name>
    <message>
        <source>No audit is open.</source>
        <translation>没有打开的审计。</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>正在保存…</translation>
    </message>
</context>
<context>
    <name>assayer::views::TermDialog</name>
    <message>
        <source>Bundles</source>
        <translation>技能包</translation>
    </message>
    <message>
        <source>Show them in the queue</source>
        <translation>在队列中显示</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Open a folder of bundles to see which others have this.</source>
        <translation>打开一个技能包文件夹，即可查看还有哪些技能包含有此项。</translation>
    </message>
    <message>
        <source>Bundles: %L1</source>
        <translation>技能包：%L1</translation>
    </message>
    <message>
        <source>Reason for the mark</source>
        <translation>标记的理由</translation>
    </message>
    <message>
        <source>Known bad</source>
        <translation>已知恶意</translation>
    </message>
    <message>
        <source>Trusted</source>
        <translation>可信</translation>
    </message>
    <message>
        <source>No mark</source>
        <translation>无标记</translation>
    </message>
    <message>
        <source>This host has no mark.</source>
        <translation>此主机没有标记。</translation>
    </message>
</context>
<context>
    <name>assayer::views::Tour</name>
    <message>
        <source>Findings come in groups</source>
        <translation>发现项按组呈现</translation>
    </message>
    <message>
        <source>One cause is one group, and what most needs a person stands first. J and K move through them.</source>
        <translation>一个成因就是一组，最需要人工处理的排在最前。按 J 和 K 在其间移动。</translation>
    </message>
    <message>
        <source>Read each in its code</source>
        <translation>结合代码阅读每一项</translation>
    </message>
    <message>
        <source>One key decides</source>
        <translation>一键判定</translation>
    </message>
    <message>
        <source>What it can do, beside what it says</source>
        <translation>对照它能做的与它所说的</translation>
    </message>
    <message>
        <source>A skill can mislead without a single finding. Each power links to its evidence.</source>
        <translation>即使没有任何发现项，技能也可能误导人。每项能力都链接到其证据。</translation>
    </message>
    <message>
        <source>Which secret reaches which host</source>
        <translation>哪个机密流向哪台主机</translation>
    </message>
    <message>
        <source>Sources stand on the left and destinations on the right. Click a line to see its flows.</source>
        <translation>来源在左，去向在右。点击连线即可查看其数据流。</translation>
    </message>
    <message>
        <source>You give the outcome</source>
        <translation>结论由你给出</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Tour</source>
        <translation>导览</translation>
    </message>
    <message>
        <source>New to Assayer?</source>
        <translation>第一次使用 Assayer？</translation>
    </message>
    <message>
        <source>A tour of the window takes one minute. You can also find it under Help.</source>
        <translation>窗口导览只需一分钟。你也可以在“帮助”菜单中找到它。</translation>
    </message>
    <message>
        <source>Take the tour</source>
        <translation>开始导览</translation>
    </message>
    <message>
        <source>%1 of %2: %3</source>
        <translation>%1/%2：%3</translation>
    </message>
    <message>
        <source>Go to the course</source>
        <translation>前往课程</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Start from the overview</source>
        <translation>从总览开始</translation>
    </message>
    <message>
        <source>The evidence is underlined, hidden text is made visible, and the margin marks what has an effect. Nothing in a bundle is ever run.</source>
        <translation>证据带有下划线，隐藏的文本会显示出来，页边会标出有实际影响的行。技能包中的任何内容都不会被运行。</translation>
    </message>
    <message>
        <source>C confirms a risk, E says that it is expected, F that it is a false positive. Ctrl+Z takes it back. Try it: decisions made in the tour are not kept.</source>
        <translation>C 确认风险，E 表示符合预期，F 表示误报，Ctrl+Z 撤销。试试看：导览中作出的判定不会保留。</translation>
    </message>
    <message>
        <source>Then read what no engine flagged</source>
        <translation>再读引擎没有标出的内容</translation>
    </message>
    <message>
        <source>The reading list has the passages that seem most out of place, and the files that run. Space clears one and goes on, and H makes it a finding.</source>
        <translation>阅读清单列出最显得反常的段落和会运行的文件。空格键排除一项并继续，H 把它变成发现项。</translation>
    </message>
    <message>
        <source>Write the overview, sign, and export one page. Assayer suggests, and never decides for you. F1 opens the manual.</source>
        <translation>撰写概述、签署，然后导出一个页面。Assayer 只提建议，从不替你决定。按 F1 打开手册。</translation>
    </message>
    <message>
        <source>On the left is what the skill claims and what it can do. On the right is what to read first. This skill is an example, and nothing that you decide in the tour is kept.</source>
        <translation>左侧是技能的自述和它具备的能力，右侧是应先读的部分。这个技能只是示例，你在导览中作出的判定都不会保留。</translation>
    </message>
</context>
<context>
    <name>assayer::views::Trainer</name>
    <message>
        <source>Opening…</source>
        <translation>正在打开…</translation>
    </message>
    <message>
        <source>No temporary folder could be made: %1</source>
        <translation>无法创建临时文件夹：%1</translation>
    </message>
</context>
<context>
    <name>main</name>
    <message>
        <source>A workbench for auditing AI-agent skill bundles.</source>
        <translation>用于审计 AI 智能体技能包的工作台。</translation>
    </message>
    <message>
        <source>Open the built-in example.</source>
        <translation>打开内置示例。</translation>
    </message>
    <message>
        <source>A bundle, an audit or a folder of bundles.</source>
        <translation>技能包、审计文件或存放技能包的文件夹。</translation>
    </message>
    <message>
        <source>assayer: give one path. To review several bundles, give the folder that holds them.</source>
        <translation>assayer：请只给出一个路径。要审查多个技能包，请给出存放它们的文件夹。</translation>
    </message>
</context>
</TS>
