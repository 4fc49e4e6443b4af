# The host of generated WPF and Windows Forms programs. PowerShell only compiles and starts it.
param([ValidateSet('wpf', 'winforms')] [string] $Toolkit)
. "$PSScriptRoot/../../../fixtures/lib/common.ps1"
if ($Toolkit -eq 'wpf') { Add-Type -AssemblyName PresentationCore, PresentationFramework }
else { Add-Type -AssemblyName System.Windows.Forms, System.Drawing.Primitives }
Import-CSharp ([IO.Directory]::GetFiles($PSScriptRoot, '*.cs') -replace '.*[\\/](\w+)\.cs$', '../../generator/hosts/dotnet/$1')
if ($Toolkit -eq 'wpf') { [Generated.WpfProgram]::Run() } else { [Generated.FormsProgram]::Run() }
