name: Windows

on:
  workflow_call:
    inputs:
      all-tests:
        description: Whether every test, and every task of doctor, must pass too
        type: boolean
        default: false

permissions:
  contents: read

env:
  NO_COLOR: "1"

jobs:
  executable:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { runner: windows-latest, target: x64, executable: deskhand.exe }
          - { runner: windows-11-arm, target: arm64, executable: deskhand-arm64.exe }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    env:
      DESKHAND_TEST_EXE: dist/${{ matrix.executable }}
      DESKHAND_TEST_DISPOSABLE: "1"
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: denoland/setup-deno@v2
        with:
          deno-version: 2.9.6
      - run: deno install --frozen
      - run: deno task build ${{ matrix.target }}
      - uses: actions/upload-artifact@v6
        with:
          name: executable-${{ matrix.target }}
          path: dist/${{ matrix.executable }}
          if-no-files-found: error
      - name: Make room for the fixtures
        # Only Windows Server has this command.
        if: matrix.target == 'x64'
        shell: powershell
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - name: Close the first-run screens
        # The ARM image signs in to the privacy questions and a prompt from WSL, which hold the foreground.
        if: matrix.target == 'arm64'
        run: Get-Process | Where-Object Name -in WWAHost, wsl | Stop-Process -Force
      - name: Smoke test
        id: smoke
        run: deno task test smoke
      - name: Try Windows' own programs
        if: ${{ !cancelled() && steps.smoke.outcome != 'skipped' }}
        continue-on-error: ${{ !inputs.all-tests }}
        run: "& $env:DESKHAND_TEST_EXE doctor --full --report doctor-report.json"
      - uses: actions/upload-artifact@v6
        if: ${{ !cancelled() }}
        with:
          name: doctor-report-${{ matrix.target }}
          path: doctor-report*
      - name: Run every test
        if: ${{ !cancelled() && inputs.all-tests && steps.smoke.outcome == 'success' }}
        run: deno task test
      - name: Run Windows Forms and WPF on .NET Framework
        # The fixtures then run under Windows PowerShell 5.1. A failure here says where the rig's model is wrong.
        if: ${{ !cancelled() && matrix.target == 'x64' && steps.smoke.outcome == 'success' }}
        continue-on-error: ${{ !inputs.all-tests }}
        run: |
          $failed = foreach ($target in '4.8', '4.7.2', '4.5') {
            $env:DESKHAND_RIG_FRAMEWORK = $target
            deno task test e2e/framework_test e2e/set_test e2e/set_oracle_test e2e/menu_test | Out-Host
            if ($LASTEXITCODE) { $target }
          }
          if ($failed) { throw "Tests failed for .NET Framework $failed" }
      - name: List the windows
        if: failure()
        run: "& $env:DESKHAND_TEST_EXE window --action list"
