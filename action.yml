name: Throughline review
description: Reviews a pull request from its shared records, in one comment and one attached page.
branding:
  icon: git-pull-request
  color: blue

inputs:
  token:
    description: Fetches the repository and writes the comment.
    default: ${{ github.token }}
  level:
    description: How much the comment and the page may show. One of lineage, reasoning and prompts.
    default: ""
  strict:
    description: The kinds of note that fail the job, with commas between them, or true for any kind.
    default: "false"
  tests:
    description: Test results, one on each line, as the option --tests of `throughline pr` takes them.
    default: ""
  comment:
    description: With false, the review is only in the job's summary.
    default: "true"
  page:
    description: With false, no page is attached.
    default: "true"

outputs:
  json:
    description: The path of a file with the review as JSON.
    value: ${{ steps.review.outputs.json }}
  page-url:
    description: The address of the attached page.
    value: ${{ steps.attach.outputs.artifact-url }}
  comment-url:
    description: The address of the comment, where one was written.
    value: ${{ steps.report.outputs.comment-url }}

# Values reach a step through its environment alone. In a script's text, they would be code.
runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 24
        package-manager-cache: false

    - name: Install Throughline
      shell: bash
      run: |
        cd "$GITHUB_ACTION_PATH"
        [ -f dist/action.cjs ] || node scripts/build.mjs

    - name: Review the pull request
      id: review
      shell: bash
      run: node "$GITHUB_ACTION_PATH/dist/action.cjs" review
      env:
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_LEVEL: ${{ inputs.level }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_TESTS: ${{ inputs.tests }}
        INPUT_PAGE: ${{ inputs.page }}

    - name: Attach the page
      id: attach
      if: steps.review.outputs.page != ''
      # A full quota of artifacts is no reason to go without the comment.
      continue-on-error: true
      uses: actions/upload-artifact@v7
      with:
        path: ${{ steps.review.outputs.page }}
        archive: false

    - name: Report
      id: report
      shell: bash
      run: node "$GITHUB_ACTION_PATH/dist/action.cjs" report
      env:
        INPUT_TOKEN: ${{ inputs.token }}
        INPUT_COMMENT: ${{ inputs.comment }}
        FINDINGS: ${{ steps.review.outputs.findings }}
        PAGE_URL: ${{ steps.attach.outputs.artifact-url }}
