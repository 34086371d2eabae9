name: ricochet
description: Judges the solutions in a repository, and fails only for what a change has broken.

inputs:
  path:
    description: The folder of the solutions.
    default: .
  shard:
    description: I/N judges part I of N, and leaves the report to a job with merge-shards.
    default: ""
  merge-shards:
    description: true judges nothing, and reports on the shards of earlier jobs.
    default: "false"

runs:
  using: composite
  steps:
    # Before any other action, which would change what these two values name.
    - id: source
      shell: bash
      env:
        RELEASE: ${{ github.server_url }}/${{ github.action_repository }}/releases/download/${{ github.action_ref }}
      run: echo "release=$RELEASE" >>"$GITHUB_OUTPUT"
    - if: ${{ hashFiles('.git/HEAD') == '' }}
      uses: actions/checkout@v5
    - id: plan
      shell: bash
      env:
        SOLUTIONS: ${{ inputs.path }}
        SHARD: ${{ inputs.shard }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" plan'

    - id: program
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.plan.outputs.home }}/program
        key: ricochet-program-${{ steps.plan.outputs.program }}
    - id: downloads
      if: ${{ inputs.merge-shards != 'true' }}
      uses: actions/cache/restore@v5
      with:
        path: ${{ steps.plan.outputs.home }}/downloads
        key: ricochet-downloads-${{ steps.plan.outputs.downloads }}
    - if: ${{ inputs.merge-shards != 'true' && steps.plan.outputs.node == 'true' }}
      uses: actions/setup-node@v5
      with:
        node-version: 24
        package-manager-cache: false
    - name: Install ricochet, the toolchains and the libraries
      shell: bash
      env:
        RELEASE: ${{ steps.source.outputs.release }}
        SOLUTIONS: ${{ inputs.path }}
        MERGE_SHARDS: ${{ inputs.merge-shards }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" install'
    # Saved by steps of their own, as actions/cache saves nothing when the job fails.
    - if: ${{ steps.program.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.plan.outputs.home }}/program
        key: ${{ steps.program.outputs.cache-primary-key }}
    - if: ${{ inputs.merge-shards != 'true' && steps.downloads.outputs.cache-hit != 'true' }}
      uses: actions/cache/save@v5
      with:
        path: ${{ steps.plan.outputs.home }}/downloads
        key: ${{ steps.downloads.outputs.cache-primary-key }}

    - id: verdicts
      if: ${{ inputs.merge-shards != 'true' }}
      uses: actions/cache/restore@v5
      with:
        path: |
          ${{ steps.plan.outputs.home }}/cache/ricochet-verdicts
          ${{ steps.plan.outputs.home }}/cache/ricochet-counterexamples
        key: ricochet-verdicts-${{ steps.plan.outputs.shard }}-${{ github.run_id }}-${{ github.run_attempt }}
        restore-keys: ricochet-verdicts-${{ steps.plan.outputs.shard }}-
    - name: Judge
      if: ${{ inputs.merge-shards != 'true' }}
      shell: bash
      env:
        SOLUTIONS: ${{ inputs.path }}
        SHARD: ${{ inputs.shard }}
        BASE: ${{ github.event.pull_request.base.sha || github.event.merge_group.base_sha || github.event.before }}
        DEFAULT_BRANCH: ${{ github.event.repository.default_branch }}
      run: '"$GITHUB_ACTION_PATH/scripts/action" judge'
    # Also after a cancel, so that the next run goes on from here.
    - if: ${{ always() && steps.verdicts.outcome == 'success' }}
      uses: actions/cache/save@v5
      with:
        path: |
          ${{ steps.plan.outputs.home }}/cache/ricochet-verdicts
          ${{ steps.plan.outputs.home }}/cache/ricochet-counterexamples
        key: ${{ steps.verdicts.outputs.cache-primary-key }}

    - if: ${{ inputs.merge-shards == 'true' }}
      uses: actions/download-artifact@v7
      with:
        pattern: ricochet-shard-*
        merge-multiple: true
        path: ricochet-report
    - name: Report
      if: ${{ inputs.shard == '' }}
      shell: bash
      run: '"$GITHUB_ACTION_PATH/scripts/action" report'
    - if: ${{ !cancelled() }}
      uses: actions/upload-artifact@v6
      with:
        name: ${{ inputs.shard == '' && 'ricochet-report' || format('ricochet-shard-{0}', steps.plan.outputs.shard) }}
        path: ricochet-report
        overwrite: true
        if-no-files-found: ignore
